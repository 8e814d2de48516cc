"""Merging two players, with a preview and an undo."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.names import name_key
from scorekeeper.store import merges, summaries
from scorekeeper.store.merges import Lineups, PlayedTogetherError
from scorekeeper.text.language import _, ngettext
from scorekeeper.web.access import editors_only, visit
from scorekeeper.web.notices import notify
from scorekeeper.web.urls import GROUP

blueprint = Blueprint("merging", __name__, url_prefix=f"{GROUP}/merge")


@blueprint.get("")
@editors_only
def page() -> ResponseReturnValue:
    group_id = visit().group.id
    lineups = Lineups(group_id)
    players = lineups.names(removed=True)
    old, new = (players.get(name_key(request.args.get(end, ""))) for end in ("old", "new"))
    if not (old and new):
        return _choice_page(lineups)
    try:
        games = lineups.plan_merge(old, new)
    except GolfError as error:
        return _choice_page(lineups, error), 400
    results = [result for game in summaries.results(group_id) for result in game]
    places = {name: [r.place for r in results if r.player == name_key(name)] for name in (old, new)}
    return render_template("group/merge_preview.html", old=old, new=new, games=games, places=places)


@blueprint.post("")
def merge() -> ResponseReturnValue:
    lineups = Lineups(visit().group.id)
    players = lineups.names(removed=True)
    old, new = (players.get(name_key(request.form.get(end, ""))) for end in ("old", "new"))
    if not (old and new):
        notify(_("Those two are not both players here now, so nothing was merged."))
        return redirect(url_for(".page"), 303)
    try:
        changed = merges.merge(lineups, old, new)
    except GolfError as error:
        return _choice_page(lineups, error), 400
    notify(
        ngettext(
            "{old} is now {new} in {count:,} game.",
            "{old} is now {new} in {count:,} games.",
            changed,
            old=old,
            new=new,
        )
    )
    return redirect(url_for(".page"), 303)


@blueprint.post("/<player>/undo")
def undo(player: str) -> ResponseReturnValue:
    parted = merges.undo(visit().group.id, player)
    notify(
        _("{names} are two players again.", names=list(parted)) if parted else _("That is undone.")
    )
    return redirect(url_for(".page"), 303)


def _choice_page(lineups: Lineups, error: GolfError | None = None) -> str:
    return render_template(
        "group/merge.html",
        players=sorted(lineups.names().values(), key=name_key),
        merged=lineups.merges(),
        error=error,
        together=error.game if isinstance(error, PlayedTogetherError) else None,
    )
