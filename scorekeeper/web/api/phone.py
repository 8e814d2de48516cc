"""The routes that only the app's own page uses. Phones may still run the previous release."""

from dataclasses import replace

from flask import Blueprint, Response, request

from scorekeeper.golf.boasts import boasts, usually_plays_on
from scorekeeper.golf.game import commands
from scorekeeper.store import claims, games, groups, summaries, transactions
from scorekeeper.text.boasts import word_boasts
from scorekeeper.text.terms import terms_of
from scorekeeper.web.access import visit
from scorekeeper.web.api.bootstrap import bootstrap_for
from scorekeeper.web.api.compiled_rules import Json
from scorekeeper.web.api.schemas import ClaimBody, CommandBody, read_body
from scorekeeper.web.api.state import changed_state
from scorekeeper.web.session import new_phone_id, phone_id, remember_key, remember_table
from scorekeeper.web.urls import GAME, GAME_ID, GROUP
from scorekeeper.web.zones import zone

blueprint = Blueprint("phone_api", __name__, url_prefix="/api")


@blueprint.post(f"{GAME}/commands")
def command() -> Response:
    body = read_body(CommandBody)
    asked = replace(body.request(visit().game_id), knows_next=body.knows_next)
    changed = transactions.play(asked, lambda game: commands.apply(game, body.command))
    if not changed.rematch:
        remember_table(changed, is_playing=True)
    return changed_state(changed)


@blueprint.put(f"{GAME}/claim")
def claim() -> Json:
    seat = read_body(ClaimBody).seat
    if seat:
        visit().stored.game.seat(seat)
    claims.claim(visit().game_id, phone_id() or new_phone_id(), seat)
    return {"seat": seat}


@blueprint.get(f"{GAME}/boasts")
def game_boasts() -> Json:
    """`Boasts` in `static/js/sync/types.d.ts`. Later games make no difference to them."""
    stored, every_game = visit().stored, summaries.results(visit().group.id)
    answer: Json = {
        "game": stored.uid,
        "revision": stored.revision,
        "boasts": [],
        "plays_on": False,
    }
    for index, game in enumerate(every_game):
        if game[0].total.game == stored.uid:
            found, terms = boasts(game, every_game[:index]), terms_of(stored.game.rules)
            answer["boasts"] = [boast._asdict() for boast in word_boasts(found, terms, zone())]
            answer["plays_on"] = usually_plays_on(game, every_game[:index])
    return answer


@blueprint.get(f"{GROUP}/phone")
def bootstrap() -> Json:
    key = visit().key
    # The page may have come from the phone's cache, with no request that recorded its key.
    remember_key(key)
    uid = request.args.get("game", "")
    found = groups.find(key, uid) if GAME_ID.fullmatch(uid) else None
    stored = games.load(found.game_id, found.revision or 0) if found and found.game_id else None
    if stored:
        remember_table(stored)
    return bootstrap_for(stored)
