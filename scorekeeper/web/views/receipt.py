"""A hand's receipt, the referee, and the ways to settle a dispute over it."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.golf.errors import ConflictError, plain_errors
from scorekeeper.golf.game import moves
from scorekeeper.golf.game.conflicts import is_conflict
from scorekeeper.golf.game.differences import HandEdit
from scorekeeper.golf.game.model import Game, Hand
from scorekeeper.golf.referee.dispute import Dispute
from scorekeeper.store import games, transactions
from scorekeeper.store.rows import Stored
from scorekeeper.text.history import hand_news, in_context
from scorekeeper.text.language import _
from scorekeeper.text.verdicts import explain
from scorekeeper.web import versioned
from scorekeeper.web.access import attributed_request, visit
from scorekeeper.web.forms.hand import AllowForm, CountedForm, RearrangeForm
from scorekeeper.web.language import card_letters
from scorekeeper.web.notices import done
from scorekeeper.web.urls import GAME

blueprint = Blueprint("receipt", __name__, url_prefix=f"{GAME}/holes/<count:hole>")


@blueprint.get("/seats/<count:seat>")
def page(hole: int, seat: int) -> ResponseReturnValue:
    stored = visit().stored
    stored.game.check_cell(hole, seat)
    scored = stored.scorecard.hands.get((hole, seat))
    form = CountedForm(request.args)
    dispute = explanations = None
    if scored and not scored.hand.sat_out and form.validate() and form.counted.data is not None:
        dispute = Dispute.over(stored.scorecard, hole, seat)
        explanations = explain(dispute, form.counted.data)
    news = [
        (change, hand_news(edit, then, card_letters()))
        for change, then in reversed(in_context(games.history(stored), stored.game))
        for edit in change.edits
        if isinstance(edit, HandEdit) and (edit.hole, edit.seat) == (hole, seat)
    ]
    return render_template(
        "receipt/page.html",
        stored=stored,
        hole=hole,
        seat=stored.game.seats[seat],
        scored=scored,
        form=form,
        dispute=dispute,
        explanations=explanations,
        news=news,
    ), form.status


@blueprint.post("/seats/<count:seat>/allow")
def allow(hole: int, seat: int) -> ResponseReturnValue:
    form = AllowForm()
    form.require_valid()
    cell, counted = (hole, seat), form.counted.data or 0

    def decide(stored: Stored) -> Game:
        scored = stored.scorecard.hands.get(cell)
        if not scored or scored.hand.sat_out:
            raise ConflictError(_("That hand has just been cleared."))
        # A new rule or another player's hand can change the score and leave this hand's version.
        if is_conflict(scored.total, saw=form.total.data, wants=counted):
            raise ConflictError(_("That hand’s score has just changed. Ask the referee again."))
        hand = moves.allow(stored.game, cell, counted).hands[cell]
        return versioned.put_hand(stored, cell, hand, form.version.data)

    changed = transactions.change(attributed_request(), decide)
    allowed = changed.game.hands[cell].allowance
    message = _("Allowed this once.") if allowed else _("That count is no longer allowed.")
    return done(message, changed, "receipt.page", hole=hole, seat=seat)


@blueprint.post("/seats/<count:seat>/rearrange")
def rearrange(hole: int, seat: int) -> ResponseReturnValue:
    form = RearrangeForm()
    form.require_valid()
    with plain_errors():
        hand = Hand(cards=form.cards.data or "", adjustment=_hand(hole, seat).adjustment)
    changed = transactions.change(
        attributed_request(),
        lambda stored: versioned.put_hand(stored, (hole, seat), hand, form.version.data),
    )
    return done(_("Cards rearranged."), changed, "receipt.page", hole=hole, seat=seat)


def _hand(hole: int, seat: int) -> Hand:
    if hand := visit().stored.game.hands.get((hole, seat)):
        return hand
    raise ConflictError(_("That hand has just been cleared."))
