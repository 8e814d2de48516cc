"""The referee's explanations, as "You get 15 if …. In this game, …"."""

from typing import NamedTuple, assert_never

from scorekeeper.golf.game.model import Hand
from scorekeeper.golf.limits import MAX_NOTE
from scorekeeper.golf.referee.causes import Cause
from scorekeeper.golf.referee.search import Explanation
from scorekeeper.golf.rules.amendments import amend
from scorekeeper.golf.rules.cards import JOKER, Card
from scorekeeper.golf.rules.rule_set import Knock, Rules
from scorekeeper.text import rule_text
from scorekeeper.text.cards import one, plural
from scorekeeper.text.presets import PRESET_TEXT
from scorekeeper.text.receipts import match_name
from scorekeeper.text.rule_sheet import differences
from scorekeeper.text.words import number, signed

_COURT_VALUES = {
    "high kings": "kings are worth 10",
    "low kings": "kings are worth 0",
    "rising": "jacks, queens and kings are worth 11, 12 and 13",
    "rising to the queen": "jacks are worth 11 and queens 12",
    "level": "jacks and queens are worth 10",
}


class _Wording(NamedTuple):
    supposing: str
    """Completes "You get 15 if …"."""
    rule: str
    """What holds in this game instead."""


def verdict(found: Explanation) -> str:
    return f"You get {number(found.counted)} if {supposing(found)}. {actual_rule(found)}"


def supposing(found: Explanation) -> str:
    clauses = []
    for cause in found.causes:
        text = _wording(cause, found.dispute.rules).supposing
        clauses.append(
            f"{text}, which changes another player’s hand" if cause.through_rival else text
        )
    return " and ".join(clauses)


def actual_rule(found: Explanation) -> str:
    # Two causes can break one rule, which is then said once.
    rules = dict.fromkeys(_wording(cause, found.dispute.rules).rule for cause in found.causes)
    text = " ".join(rules)
    return f"In this game, {text[0].lower()}{text[1:]}"


def allowance_note(hand: Hand, counted: int, explanations: list[Explanation]) -> str:
    """The note on a count that the table allows, after any note that the hand has."""
    note = f"Counted {number(counted)}, allowed once"
    if explanations:
        note = f"Counted {number(counted)}, allowed once, as if {supposing(explanations[0])}"
    earlier = hand.adjustment.note if hand.adjustment else ""
    return (f"{earlier}. {note}" if earlier else note)[:MAX_NOTE]


def _wording(cause: Cause, rules: Rules) -> _Wording:  # noqa: C901 (one case a kind)
    points, cards = cause.points or 0, cause.cards
    match cause.kind:
        case "twos":
            now = f"Twos are worth {signed(rules.values['2'])}."
            return _Wording(f"twos are worth {signed(points)}", now)
        case "kept pair":
            return _kept_pair(cards[0], rules)
        case "jokers":
            return _Wording(f"jokers are worth {number(points)}", rule_text.values(rules, JOKER))
        case "court cards":
            return _Wording(_COURT_VALUES[cause.subject], rule_text.values(rules, *cards))
        case "bonus":
            return _bonus(cause, rules)
        case "line":
            return _line(cause.subject, rules)
        case "preset":
            return _preset(cause, rules)
        case "knock rule":
            return _knock_rule(cause.subject, rules.knock)
        case "missed pair":
            in_block = cause.subject == "block"
            now = rule_text.block_bonus(rules) if in_block else rule_text.matches(rules)
            return _Wording(
                f"you missed the {match_name(cause.subject, cards[0], len(cards))}", now
            )
        case "false pair":
            both = f"{one(cards[0])} and {one(cards[1])}"
            now = f"Cards match by rank, never by points: {both} are no pair."
            return _Wording(f"you cancelled {both}", now)
        case "by columns":
            now = f"Cards go in row by row. {rule_text.matches(rules)}"
            return _Wording("the cards went in column by column", now)
        case "side by side":
            text = f"you cancelled the {plural(cards[0])} that lie side by side"
            return _Wording(text, rule_text.matches(rules))
        case "two of three":
            text = f"you cancelled two {plural(cards[0])} in a column of three"
            return _Wording(text, rule_text.matches(rules))
        case "knock":
            text = "you forgot the knock penalty" if points > 0 else "you forgot the knock bonus"
            rule = rule_text.knock_fails if cause.subject == "beaten" else rule_text.knock_wins
            return _Wording(text, rule(rules.knock))
        case "adjustment":
            now = f"The table adjusted this hand by {number(points)}."
            return _Wording("you left out the adjustment", now)
        case _:
            assert_never(cause.kind)


def _kept_pair(rank: Card, rules: Rules) -> _Wording:
    name = "twos" if rank == "2" else plural(rank)
    if rank in rules.keep_value:
        return _Wording(f"a pair of {name} scores 0 like any pair", rule_text.kept(rules))
    now = f"A pair of {name} scores 0, like any pair."
    return _Wording(f"a pair of {name} keeps its value", now)


def _bonus(cause: Cause, rules: Rules) -> _Wording:
    points = "nothing" if cause.points is None else number(cause.points)
    if cause.subject == "block_bonus":
        return _Wording(f"four in a square earns {points}", rule_text.block_bonus(rules))
    return _Wording(f"four of a kind earns {points}", rule_text.set_bonus(rules))


def _line(kind: str, rules: Rules) -> _Wording:
    text = f"{kind}s do not cancel" if kind in rules.matches else f"a {kind} of one rank cancels"
    return _Wording(text, rule_text.matches(rules))


def _preset(cause: Cause, rules: Rules) -> _Wording:
    title, summary = PRESET_TEXT[cause.subject]
    here = differences(amend(rules, cause.amendment), rules, players=2)
    now = " ".join(here[:3]) or "Fewer cards are in play."
    return _Wording(f"you play the {title} rules ({summary.lower()})", now)


def _knock_rule(step: str, knock: Knock) -> _Wording:
    fails, wins = rule_text.knock_fails(knock), rule_text.knock_wins(knock)
    tie = "a tie does not beat the knock" if knock.tie_fails else "a tie beats the knock"
    steps = {
        "tie_fails": (tie, fails),
        "fail_takes_highest": ("a beaten knocker does not take the highest score", fails),
        "fail_multiply": ("a beaten knocker’s score is not multiplied", fails),
        "fail_add": (f"a beaten knocker does not get the {signed(knock.fail_add)}", fails),
        "win_scores_zero": ("an unbeaten knocker keeps their score", wins),
        "win_add": (f"an unbeaten knocker does not get the {signed(knock.win_add)}", wins),
    }
    return _Wording(*steps[step])
