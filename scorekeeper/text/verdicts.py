"""The referee's explanations, as "You get 15 if …. In this game, …"."""

from typing import NamedTuple, assert_never

from scorekeeper.golf.referee.causes import Cause
from scorekeeper.golf.referee.search import Explanation
from scorekeeper.golf.rules.cards import SPECIAL_RANKS, Card, rank_of
from scorekeeper.golf.rules.rule_set import Knock, Rules
from scorekeeper.text import rule_text
from scorekeeper.text.cards import NAMES, one, plural
from scorekeeper.text.receipts import match_name
from scorekeeper.text.words import capital, listing, number, signed, spelt

_SUIT_QUESTIONS = {
    "OJ": ("Is that jack one-eyed?", "Are those jacks one-eyed?"),
    "QS": ("Is that queen a spade?", "Are those queens spades?"),
    "RK": ("Is that king red?", "Are those kings red?"),
}


class _Wording(NamedTuple):
    supposing: str
    """Completes "You get 15 if …"."""
    rule: str
    """What holds in this game instead."""
    question: str = ""
    """What to look for in the cards on the table."""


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
    wordings = [_wording(cause, found.dispute.rules) for cause in found.causes]
    sentences = [each.rule for each in wordings] + [each.question for each in wordings]
    text = " ".join(dict.fromkeys(filter(None, sentences)))
    name = found.dispute.rules.name
    where = f"Under “{name}”" if name else "In this game"
    return f"{where}, {text[0].lower()}{text[1:]}"


def _wording(cause: Cause, rules: Rules) -> _Wording:  # noqa: C901 (one case a kind)
    points, cards = cause.points or 0, cause.cards
    match cause.kind:
        case "value":
            return _value(cards[0], points, rules)
        case "plain card":
            rank = rank_of(cards[0])
            text = f"{plural(cards[0])} count {number(rules.values[rank])}, like any {NAMES[rank]}"
            return _Wording(text, rule_text.values(rules, *cards))
        case "court cards":
            text = f"{listing(map(plural, cards))} are worth {listing(cause.subject.split())}"
            return _Wording(text, rule_text.values(rules, *cards))
        case "kept pair":
            effect = "scores 0 like any pair" if cards[0] in rules.keep_value else "keeps its value"
            return _pair(cards[0], effect, rules)
        case "match value":
            effect = "0 like any pair" if cause.points is None else f"{number(points)} in all"
            return _pair(cards[0], f"scores {effect}", rules)
        case "line":
            return _Wording(_line(cause.subject, rules), rule_text.matches(rules))
        case "triples":
            effect = "leave an odd one out" if rules.triples else "all cancel"
            return _Wording(f"three of a rank {effect}", rule_text.matches(rules))
        case "wild":
            return _wild(cards[0], rules)
        case "set bonus":
            return _set_bonus(cause, rules)
        case "block bonus":
            return _Wording(f"four in a square earns {_earns(cause)}", rule_text.block_bonus(rules))
        case "knock rule":
            return _knock_rule(cause.subject, points, rules.knock)
        case "false bonus":
            text = f"you took the bonus for {spelt(int(cause.subject))} {plural(cards[0])}"
            return _Wording(text, "Only matched cards earn a bonus, and these do not all match.")
        case "suit":
            text = f"you counted {one(cards[0])} as {number(points)}"
            return _Wording(text, _any_suit(cards[0], rules))
        case "wrong suit":
            return _wrong_suit(cause, rules)
        case "unused wild":
            text = f"you counted {one(cards[0])} as itself, and not as a wild {NAMES[cards[1]]}"
            return _Wording(text, rule_text.wild(rules))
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


def _name(card: Card) -> str:
    return "twos" if card == "2" else plural(card)


def _value(card: Card, points: int, rules: Rules) -> _Wording:
    if card == "2":
        # The argument is nearly always over the sign.
        now = f"Twos are worth {signed(rules.values[card])}."
        return _Wording(f"twos are worth {signed(points)}", now)
    now = rule_text.values(rules, card) if card in rules.values else _any_suit(card, rules)
    return _Wording(f"{plural(card)} are worth {number(points)}", now)


def _any_suit(card: Card, rules: Rules) -> str:
    rank = rank_of(card)
    return f"{capital(one(card))} is worth {number(rules.values[rank])}, like any {NAMES[rank]}."


def _wrong_suit(cause: Cause, rules: Rules) -> _Wording:
    entered, real = cause.cards
    special = real if real in SPECIAL_RANKS else entered
    ask_of_one, ask_of_two = _SUIT_QUESTIONS[special]
    if len(cause.corrected) == 1:
        really = one(real) if real == special else f"a plain {NAMES[real]}"
        text, question = f"that {NAMES[entered]} is really {really}", ask_of_one
    else:
        really = plural(real) if real == special else f"plain {plural(real)}"
        text, question = f"two {plural(entered)} are really {really}", ask_of_two
    return _Wording(text, rule_text.values(rules, special), question)


def _wild(rank: Card, rules: Rules) -> _Wording:
    now = rule_text.wild(rules) if rules.wild else "No card is wild."
    text = f"{_name(rank)} are not wild" if rank in rules.wild else f"{_name(rank)} are wild"
    return _Wording(text, now)


def _pair(rank: Card, effect: str, rules: Rules) -> _Wording:
    if rank in rules.match_value:
        now = rule_text.match_value(rules, rank)
    elif rank in rules.keep_value:
        now = f"Matched {_name(rank)} keep their value."
    else:
        now = f"A pair of {_name(rank)} scores 0, like any pair."
    return _Wording(f"a pair of {_name(rank)} {effect}", now)


def _earns(cause: Cause) -> str:
    return "nothing" if cause.points is None else signed(cause.points)


def _set_bonus(cause: Cause, rules: Rules) -> _Wording:
    if not cause.subject:
        return _Wording("sets earn no bonus", rule_text.set_bonus(rules))
    size = f"{spelt(int(cause.subject))} of a kind"
    now = rule_text.set_bonus(rules) if rules.set_bonus else f"There is no bonus for {size}."
    earns = "no bonus of its own" if cause.points is None else _earns(cause)
    return _Wording(f"{size} earns {earns}", now)


def _line(kind: str, rules: Rules) -> str:
    if kind == "anywhere":
        return "pairs do not cancel" if kind in rules.matches else "pairs cancel anywhere"
    if "anywhere" in rules.matches:
        return f"only {kind}s cancel"
    return f"{kind}s do not cancel" if kind in rules.matches else f"a {kind} of one rank cancels"


def _knock_rule(step: str, value: int, knock: Knock) -> _Wording:
    adds = f"gets {signed(value)}" if value else f"does not get the {signed(getattr(knock, step))}"
    times = f"multiplied by {value}" if value > 1 else "not multiplied"
    takes = "takes" if value else "does not take"
    steps = {
        "tie_fails": "a tie beats the knock" if value else "a tie does not beat the knock",
        "fail_takes_highest": f"a beaten knocker {takes} the highest score",
        "fail_multiply": f"a beaten knocker’s score is {times}",
        "fail_add": f"a beaten knocker {adds}",
        "win_scores_zero": f"an unbeaten knocker {'scores 0' if value else 'keeps their score'}",
        "win_add": f"an unbeaten knocker {adds}",
    }
    rule = rule_text.knock_wins if step in ("win_scores_zero", "win_add") else rule_text.knock_fails
    return _Wording(steps[step], rule(knock))
