"""Every change to a game, each with Undo."""

from dataclasses import replace

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from scorekeeper.golf.game.differences import is_undone
from scorekeeper.store import games, rule_sets, transactions
from scorekeeper.store.transactions import UndoConflictError
from scorekeeper.text.history import describe_all, in_context
from scorekeeper.text.language import _
from scorekeeper.web import house_rules
from scorekeeper.web.access import attributed_request, visit
from scorekeeper.web.forms.game import UndoForm
from scorekeeper.web.language import card_letters
from scorekeeper.web.notices import done
from scorekeeper.web.paging import requested_page
from scorekeeper.web.urls import GAME

blueprint = Blueprint("history", __name__, url_prefix=f"{GAME}/history")


@blueprint.get("")
def page() -> str:
    stored = visit().stored
    newest_first = in_context(games.history(stored), stored.game)
    listed = requested_page(lambda skip, count: newest_first[skip : skip + count], size=50)
    entries = [
        (change, describe_all(change.edits, then, card_letters()), is_undone(change, stored.game))
        for change, then in listed.items
    ]
    return render_template("history/page.html", stored=stored, entries=entries, page=listed)


@blueprint.post("/<count:revision>/undo")
def undo(revision: int) -> ResponseReturnValue:
    before = visit().stored
    also = rule_sets.changed_with(before.id, revision)
    planned = also and house_rules.plan_undo(before.group_id, also)
    change = replace(attributed_request(), set_change=planned)
    try:
        changed = transactions.undo(change, revision, UndoForm().confirmed.data)
    except UndoConflictError as error:
        edits = describe_all(error.edits, error.game, card_letters())
        return render_template("history/confirm.html", revision=revision, edits=edits), 409
    if planned and changed.revision > before.revision:
        house_rules.change_set(before.group_id, planned)
    return done(_("Undone."), changed, "play.scorecard")
