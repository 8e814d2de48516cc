"""Making two names one player, with a preview and a way back."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.names import name_key
from scorekeeper.store import merges, summaries
from scorekeeper.store.merges import PlayedTogetherError
from scorekeeper.text.words import counted
from scorekeeper.web.access import editors_only, visit
from scorekeeper.web.notices import notify
from scorekeeper.web.urls import GROUP

blueprint = Blueprint("merging", __name__, url_prefix=f"{GROUP}/merge")


@blueprint.get("")
@editors_only
def page() -> ResponseReturnValue:
    group_id = visit().group.id
    players = merges.names(group_id, removed=True)
    old, new = (players.get(name_key(request.args.get(end, ""))) for end in ("old", "new"))
    if not (old and new):
        return _choice()
    try:
        games = merges.plan(group_id, old, new)
    except GolfError as error:
        return _choice(error), 400
    results = [result for game in summaries.results(group_id) for result in game]
    places = {name: [r.place for r in results if r.player == name_key(name)] for name in (old, new)}
    return render_template("group/merge_preview.html", old=old, new=new, games=games, places=places)


@blueprint.post("")
def merge() -> ResponseReturnValue:
    players = merges.names(visit().group.id, removed=True)
    old, new = (players.get(name_key(request.form.get(end, ""))) for end in ("old", "new"))
    if not (old and new):
        notify("Those two are not both players here now, so nothing was merged.")
        return redirect(url_for(".page"), 303)
    try:
        changed = merges.merge(visit().group.id, old, new)
    except GolfError as error:
        return _choice(error), 400
    notify(f"{old} is now {new} in {counted(changed, 'game')}.")
    return redirect(url_for(".page"), 303)


@blueprint.post("/<player>/undo")
def undo(player: str) -> ResponseReturnValue:
    parted = merges.undo(visit().group.id, player)
    notify(f"{parted[0]} and {parted[1]} are two players again." if parted else "That is undone.")
    return redirect(url_for(".page"), 303)


def _choice(error: GolfError | None = None) -> str:
    return render_template(
        "group/merge.html",
        players=sorted(merges.names(visit().group.id).values(), key=name_key),
        merged=merges.listed(visit().group.id),
        error=error,
        together=error.game if isinstance(error, PlayedTogetherError) else None,
    )
