"""A hand's receipt, the referee, and the ways to settle a dispute over it."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.golf.errors import ClashError, plain_errors
from scorekeeper.golf.game.differences import HandEdit
from scorekeeper.golf.game.model import Adjustment, Hand
from scorekeeper.golf.referee.allowances import points_to_allow
from scorekeeper.golf.referee.search import Dispute, explain
from scorekeeper.store import games, transactions
from scorekeeper.text.history import hand_news, in_context
from scorekeeper.text.verdicts import allowance_note
from scorekeeper.web.access import signed_request, visit
from scorekeeper.web.forms.hand import AllowForm, CountedForm, RearrangeForm
from scorekeeper.web.notices import done
from scorekeeper.web.urls import GAME

blueprint = Blueprint("receipt", __name__, url_prefix=f"{GAME}/holes/<count:hole>")


@blueprint.get("/seats/<count:seat>")
def page(hole: int, seat: int) -> ResponseReturnValue:
    stored = visit().stored
    stored.game.check_cell(hole, seat)
    scored = stored.scorecard.hands.get((hole, seat))
    form = CountedForm(request.args)
    dispute = explanations = allowance = None
    if scored and not scored.hand.sat_out and form.validate() and form.counted.data is not None:
        counted = form.counted.data
        dispute = Dispute.over(stored.scorecard, hole, seat)
        explanations = explain(dispute, counted)
        allowance = {
            "points": points_to_allow(scored, counted),
            "note": allowance_note(scored, counted, explanations),
        }
    news = [
        (change, hand_news(edit, then))
        for change, then in reversed(in_context(games.history(stored.id), stored.game))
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
        allowance=allowance,
        news=news,
    ), form.status


@blueprint.post("/seats/<count:seat>/allow")
def allow(hole: int, seat: int) -> ResponseReturnValue:
    form = AllowForm()
    form.require_valid()
    hand = _hand(hole, seat)
    with plain_errors():
        adjustment = Adjustment(points=form.points.data or 0, note=form.note.data or "")
        kept = adjustment if adjustment.points else None
    allowed = hand.model_copy(update={"adjustment": kept})
    # A new rule or another player's hand can change the score and leave this hand's version.
    total = visit().stored.scorecard.hands[hole, seat].total
    if allowed != hand and form.total.data != total:
        raise ClashError("That hand’s score has just changed. Ask the referee again.")
    changed = transactions.put_hand(signed_request(), (hole, seat), allowed, form.version.data)
    return done("Allowed this once.", changed, "receipt.page", hole=hole, seat=seat)


@blueprint.post("/seats/<count:seat>/rearrange")
def rearrange(hole: int, seat: int) -> ResponseReturnValue:
    form = RearrangeForm()
    form.require_valid()
    with plain_errors():
        hand = Hand(cards=form.cards.data or "", adjustment=_hand(hole, seat).adjustment)
    changed = transactions.put_hand(signed_request(), (hole, seat), hand, form.version.data)
    return done("Cards rearranged.", changed, "receipt.page", hole=hole, seat=seat)


def _hand(hole: int, seat: int) -> Hand:
    if hand := visit().stored.game.hands.get((hole, seat)):
        return hand
    raise ClashError("That hand has just been cleared.")
