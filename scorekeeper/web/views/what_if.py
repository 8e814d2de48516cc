"""Trying a change of rules on a game, and adopting it now or from the next game."""

from dataclasses import replace

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf.errors import ConflictError, GolfError
from scorekeeper.golf.game import moves
from scorekeeper.golf.game.model import Game, check_game
from scorekeeper.golf.game.rescoring import Proposal, adjusted_and_rescored, shifts
from scorekeeper.golf.game.scorecard import Scorecard
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.store import chains, rule_sets, transactions
from scorekeeper.store.rows import Stored
from scorekeeper.store.transactions import ChangeRequest, Move
from scorekeeper.text import rule_sheet
from scorekeeper.text.language import _, sentences, worded
from scorekeeper.web import house_rules
from scorekeeper.web.access import attributed_request, visit
from scorekeeper.web.forms.rule_links import as_fields, read_change, read_rules
from scorekeeper.web.notices import done, notify
from scorekeeper.web.urls import GAME

blueprint = Blueprint("what_if", __name__, url_prefix=GAME)


class _OvertakenError(ConflictError):
    """Another phone has changed the very rule that this change is about."""


@blueprint.get("/what-if")
def page() -> str:
    before = visit().stored.scorecard
    game = before.game
    rules = _proposal().onto(game.rules)
    after, refusal = None, None
    try:
        after = Scorecard(_under(rules, game))
    except GolfError as error:
        refusal = worded(error)
    hands = after.game.hands if after else game.hands
    dropped = sorted(cell for cell, hand in game.hands.items() if hands[cell] != hand)
    adjusted = adjusted_and_rescored(before, after) if after else []
    own = house_rules.set_of(game, rule_sets.listed(visit().group.id))
    return render_template(
        "rules/what_if.html",
        rules=rules,
        proposal=as_fields(Proposal(game.rules, rules)),
        differences=rule_sheet.differences(game.rules, rules, len(game.seats)),
        before=before,
        after=after,
        shifts=shifts(before, after) if after else [],
        dropped=dropped,
        doubled=adjusted,
        refusal=refusal,
        own_set=own if own and rules.name == game.rules.name else None,
    )


@blueprint.post("/rules/adopt")
def adopt() -> ResponseReturnValue:
    before, proposal = visit().stored, _proposal()

    def rescore(game: Game) -> Game:
        if proposal.conflicts_with(game.rules):
            raise _OvertakenError
        return _under(proposal.onto(game.rules), game)

    try:
        changed, also = _change_rules(before, attributed_request(), proposal, rescore)
    except _OvertakenError:
        notify(_("Someone has just changed that rule. Here is the game as it stands now."))
        return redirect(url_for(".page", **as_fields(proposal)), 303)
    return done(
        sentences(_("The game is rescored with the new rules."), also), changed, "play.scorecard"
    )


@blueprint.post("/rules/next")
def from_next_game() -> ResponseReturnValue:
    stored, proposal = visit().stored, _proposal()
    # The next game starts from the table's last one, which an old dispute may not be in.
    current = chains.current_games([stored.group_id], {stored.group_id: stored.uid})
    last = current.get(stored.group_id, stored)
    is_this = last.id == stored.id

    def agree(game: Game) -> Game:
        if not is_this and not game.hands:
            game = moves.set_rules(game, _added(proposal, game.rules))
            if game.next_rules is None:
                return game
        return replace(game, next_rules=_added(proposal, game.next_rules or game.rules))

    change = attributed_request() if is_this else ChangeRequest(last.id)
    changed, also = _change_rules(last, change, proposal, agree)
    message = sentences(_("Agreed from the next game. This one is scored as before."), also)
    if is_this:
        return done(message, changed, "play.rules")
    notify(message)
    return redirect(url_for("play.scorecard"), 303)


def _change_rules(
    before: Stored, change: ChangeRequest, proposal: Proposal, move: Move
) -> tuple[Stored, str]:
    """Also deals with the group's saved rules, and returns any sentence about them."""
    group_id = before.group_id
    if proposal.wanted.name != proposal.seen.name:
        # Another set was chosen, or these rules were given a name.
        chosen = house_rules.set_for(proposal.wanted, rule_sets.listed(group_id))
        uid = chosen.uid if chosen else None
        changed = transactions.play(change, lambda game: replace(move(game), rule_set=uid))
        house_rules.keep(group_id, chosen)
        return changed, ""
    uid = request.form.get("change_set")
    planned = house_rules.plan_change(group_id, uid, proposal) if uid else None
    changed = transactions.play(replace(change, set_change=planned), move)
    if not planned:
        return changed, _("Your saved rules could not take that change.") if uid else ""
    house_rules.change_set(group_id, planned)
    return changed, _("“{name}” is changed too.", name=planned.after.name)


def _proposal() -> Proposal:
    sent = request.form if request.method == "POST" else request.args
    seen = read_rules(sent["from"]) if sent.get("from") else visit().stored.game.rules
    if "change" in sent:
        return Proposal(seen, read_change(seen, sent["change"]))
    return Proposal(seen, read_rules(sent.get("rules", "")))


def _added(proposal: Proposal, coming: Rules) -> Rules:
    """The next game may be of another kind, and one agreement must not replace all its rules."""
    merged = proposal.merged(coming)
    if merged is None:
        raise GolfError(_("That rule does not fit the next game’s rules. Choose it in New game."))
    return merged


def _under(rules: Rules, game: Game) -> Game:
    changed = moves.set_rules(game, rules)
    check_game(changed)
    return changed
