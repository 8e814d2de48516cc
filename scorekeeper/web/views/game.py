"""Inviting people, and playing a game again, removing it or restoring it."""

from dataclasses import replace
from urllib.parse import urlsplit

from flask import Blueprint, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.store import starting, transactions
from scorekeeper.text.language import _
from scorekeeper.web.access import attributed_request, visit
from scorekeeper.web.capabilities import check_other_phones
from scorekeeper.web.links import is_local, own_addresses, qr_code, shared_url
from scorekeeper.web.notices import done
from scorekeeper.web.urls import GAME

blueprint = Blueprint("game", __name__, url_prefix=GAME)


@blueprint.get("/invite")
def invite() -> str:
    check_other_phones()
    addresses = own_addresses() if visit().can_edit else []
    host = next((each for each in addresses if each == request.args.get("at")), None)
    watch = shared_url(url_for("play.entry", key=visit().group.watch_key), host)
    edit = shared_url(url_for("play.entry", invite=1), host) if visit().can_edit else None
    others = [each for each in addresses if each != urlsplit(watch).hostname]
    reachable = not (
        current_app.config.get("LOCAL_ONLY") or is_local(urlsplit(watch).hostname or "")
    )
    return render_template(
        "game/invite.html", edit=edit, watch=watch, others=others, qr=qr_code, reachable=reachable
    )


@blueprint.post("/rematch")
def rematch() -> ResponseReturnValue:
    uid = starting.rematch(visit().group, visit().stored)
    return redirect(url_for("play.entry", game=uid), 303)


@blueprint.post("/remove")
def remove() -> ResponseReturnValue:
    changed = transactions.play(attributed_request(), lambda game: replace(game, removed=True))
    return done(_("Game removed."), changed, "group.games_page")


@blueprint.post("/restore")
def restore() -> ResponseReturnValue:
    changed = transactions.play(attributed_request(), lambda game: replace(game, removed=False))
    return done(_("Game restored."), changed, "play.scorecard")
