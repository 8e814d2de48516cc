"""Everything that makes a Flask app into this site."""

from flask import Flask

from scorekeeper.web import access, creators, language, session, templating, urls
from scorekeeper.web.api import game as game_api
from scorekeeper.web.api import open as open_api
from scorekeeper.web.api import phone as phone_api
from scorekeeper.web.http import assets, cookie, errors, headers, limits, logs, mounting
from scorekeeper.web.views import (
    calculator,
    details,
    game,
    group,
    history,
    home,
    host,
    merging,
    new_game,
    play,
    players,
    receipt,
    records,
    rules,
    saved_rules,
    transfer,
    what_if,
)

_PAGES = (
    calculator, details, game, group, history, home, host, merging, new_game, players, play,
    receipt, records, rules, saved_rules, transfer, what_if,
)  # fmt: skip


def set_up(app: Flask) -> None:
    if app.config["CAPABILITIES"].other_phones:
        _compress_responses(app)
    for part in (
        language,
        mounting,
        cookie,
        headers,
        logs,
        urls,
        session,
        access,
        limits,
        errors,
        assets,
        templating,
        creators,
    ):
        part.set_up(app)
    app.before_request(details.refuse_results)
    for module in (open_api, game_api, phone_api, *_PAGES):
        app.register_blueprint(module.blueprint)


def _compress_responses(app: Flask) -> None:
    from flask_compress import Compress  # The phone edition has no network, and lacks it.

    # Browsers ask for nothing better than gzip over plain HTTP.
    app.config.update(COMPRESS_ALGORITHM=["gzip"], COMPRESS_STREAMS=False)
    Compress(app)
