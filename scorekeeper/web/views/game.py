"""The Game tab: inviting people, and ending, extending, replaying or removing the game."""

from dataclasses import replace
from urllib.parse import urlsplit

from flask import Blueprint, current_app, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf.game import moves
from scorekeeper.store import starting, transactions
from scorekeeper.web.access import signed_request, visit
from scorekeeper.web.forms.game import LengthForm
from scorekeeper.web.links import is_local, qr_code, shared_url
from scorekeeper.web.notices import done
from scorekeeper.web.urls import GAME

blueprint = Blueprint("game", __name__, url_prefix=GAME)


@blueprint.get("/game")
def menu() -> str:
    stored = visit().stored
    return render_template("game/menu.html", stored=stored, me=signed_request().by)


@blueprint.get("/invite")
def invite() -> str:
    watch = shared_url(url_for("play.entry", key=visit().group.watch_key))
    edit = shared_url(url_for("play.entry", invite=1)) if visit().can_edit else None
    reachable = not (
        current_app.config.get("LOCAL_ONLY") or is_local(urlsplit(watch).hostname or "")
    )
    return render_template(
        "game/invite.html", edit=edit, watch=watch, qr=qr_code, reachable=reachable
    )


@blueprint.post("/rematch")
def rematch() -> ResponseReturnValue:
    uid = starting.rematch(visit().group, visit().game_id)
    return redirect(url_for("play.entry", game=uid), 303)


@blueprint.post("/extend")
def extend() -> ResponseReturnValue:
    # The form names the new last hole, so two people who tap "One more hole" add one.
    form = LengthForm()
    form.require_valid()
    transactions.play(signed_request(), lambda game: moves.play_to(game, form.hole.data or 0))
    return redirect(url_for("play.entry", onward=1), 303)


@blueprint.post("/end")
def end_early() -> ResponseReturnValue:
    changed = transactions.play(signed_request(), moves.end_early)
    return done(
        f"The game ended after hole {changed.scorecard.last_hole}.", changed, "play.scorecard"
    )


@blueprint.post("/remove")
def remove() -> ResponseReturnValue:
    changed = transactions.play(signed_request(), lambda game: replace(game, removed=True))
    return done("Game removed.", changed, "group.games_page")


@blueprint.post("/restore")
def restore() -> ResponseReturnValue:
    changed = transactions.play(signed_request(), lambda game: replace(game, removed=False))
    return done("Game restored.", changed, "play.scorecard")
