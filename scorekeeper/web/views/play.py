"""The page that keeps score. The phone draws it, so it is the same at each of these addresses."""

from flask import Blueprint, Response, g, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from pydantic_core import to_json

from scorekeeper.golf.rules.presets import DEFAULT
from scorekeeper.golf.rules.specs import write_rules
from scorekeeper.web.access import visit
from scorekeeper.web.api.compiled_rules import rule_set
from scorekeeper.web.api.state import phone_copy
from scorekeeper.web.forms.rule_links import read_rules
from scorekeeper.web.http.assets import FOR_GOOD, all_files, release
from scorekeeper.web.session import group_link, remember_table
from scorekeeper.web.urls import GAME

blueprint = Blueprint("play", __name__)


@blueprint.get(GAME, endpoint="entry")
@blueprint.get(f"{GAME}/scorecard", endpoint="scorecard")
@blueprint.get(f"{GAME}/rules", endpoint="rules")
@blueprint.get(f"{GAME}/game", endpoint="menu")
def with_game() -> str:
    if visit().stored.game.result:
        return render_template("game/result.html", stored=visit().stored)
    return app_page()


def app_page(**boot: object) -> str:
    """The app with this URL's group and game embedded, so that the phone need not fetch them."""
    if "visit" in g:
        boot["group"] = group_link(visit().group, visit().key)
        if visit().uid:
            remember_table(visit().stored)
            boot["game"] = phone_copy(visit().stored)
    return render_template("app.html", boot=boot)


@blueprint.get("/how-to-play")
def how_to_play() -> ResponseReturnValue:
    """The phone knows rules by their shortest spelling, so any other is sent on to that."""
    asked = request.args.get("rules") or DEFAULT
    rules = read_rules(asked)
    if asked != write_rules(rules):
        return redirect(url_for(".how_to_play", rules=write_rules(rules)), 303)
    return app_page(guide=rule_set(rules))


@blueprint.get("/app")
def app() -> Response:
    """The app with no key and no game, so that a browser may cache it and open it offline."""
    response = make_response(render_template("app.html"))
    # A choice of language must reach the server each time.
    if not request.args:
        response.headers["Cache-Control"] = FOR_GOOD
    return response


@blueprint.get("/worker.js")
def worker() -> Response:
    script = b"const RELEASE = %s;\n%s" % (to_json(release()), all_files()["worker.js"])
    return Response(script, content_type="text/javascript")
