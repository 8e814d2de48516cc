"""A rule set as a page of plain sentences: how it is dealt, played and scored."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from scorekeeper.golf.rules.cards import JOKER, SPECIAL_RANKS, Card
from scorekeeper.golf.rules.decks import deck_count
from scorekeeper.golf.rules.rule_set import Knock, Rules
from scorekeeper.golf.scoring.score import Score, score_grid
from scorekeeper.text import rule_text
from scorekeeper.text.cards import NAMES, plural
from scorekeeper.text.decks import decks_in_words
from scorekeeper.text.words import capital, spelt

_TURNED_UP = {"2x2": "none", "2x3": "two", "2x4": "column", "2x5": "two", "3x3": "three"}
# Play Nine has eight cards too, but does not open on a column.
_TURNED_UP_BY_DECK = {"standard": _TURNED_UP, "numbers": _TURNED_UP | {"2x4": "two"}}
_OPENINGS = {
    "none": "Everyone peeks once at their two nearest cards. After that, no looking.",
    "two": "Everyone turns up any two cards.",
    "column": "Everyone turns up one column.",
    "three": "Everyone turns up any three cards.",
}


@dataclass(frozen=True)
class _Statement:
    """One sentence of the sheet. Two are equal if they state the same facts, in whatever words."""

    topic: str
    facts: object
    text: str = field(compare=False)


def dealing(rules: Rules, players: int) -> list[str]:
    return [statement.text for statement in _dealing(rules, players)]


def playing(rules: Rules) -> list[str]:
    return [statement.text for statement in _playing(rules)]


def scoring(rules: Rules) -> list[str]:
    return [statement.text for statement in _scoring(rules)]


def differences(old: Rules, new: Rules, players: int) -> list[str]:
    """What holds under the new rules that did not under the old."""
    before = list(_statements(old, players))
    found = [statement.text for statement in _statements(new, players) if statement not in before]
    return found + list(_dropped(old, new))


def value_table(rules: Rules) -> list[tuple[Card, int]]:
    return [(card, rules.values[card]) for card in rules.cards]


def example(rules: Rules) -> Score:
    """A hand on which the common choices show: twos, a joker and, where they count, bonuses."""
    low, court, high = ("2", "K", "J") if rules.deck == "standard" else ("-5", "0", "12")
    odd = JOKER if JOKER in rules.values else "9"
    if rules.size == 4:
        grid = [low, odd, low, court]
    elif rules.size == 9 and len(rules.matches) > 1:
        grid = [low, low, low, court, low, odd, high, low, low]
    elif rules.size == 9:
        grid = [low, "7", "7", low, "7", "7", low, court, odd]
    else:
        second = (low, low) if rules.set_bonus or rules.block_bonus is not None else (court, low)
        pairs = [(low, low), second, (high, odd), ("7", "7"), ("4", "6")][: rules.columns]
        grid = [pair[row] for row in (0, 1) for pair in pairs]
    return score_grid(tuple(grid), rules)


def _statements(rules: Rules, players: int) -> Iterator[_Statement]:
    for card, points in value_table(rules):
        yield _Statement("value", (card, points), rule_text.values(rules, card))
    yield from _scoring(rules)
    yield from _not_in_play(rules)
    yield from _dealing(rules, players)
    yield from _playing(rules)
    named = f"The rules are called “{rules.name}”." if rules.name else "The rules have no name."
    yield _Statement("name", rules.name, named)
    notes = f"The notes say: {rules.notes}" if rules.notes else "There are no notes."
    yield _Statement("notes", rules.notes, notes)


def _dealing(rules: Rules, players: int) -> Iterator[_Statement]:
    count, jokers = deck_count(rules, players), JOKER in rules.values
    decks = decks_in_words(count)
    if rules.deck == "numbers":
        cards = f"Play with {decks} of number cards."
    else:
        cards = f"Play with {decks}, jokers in." if jokers else f"Play with {decks}, no jokers."
    yield _Statement("decks", (count, rules.deck, jokers), cards)
    dealer = "Everyone draws a card, and the lowest deals first. The deal moves left each hole."
    yield _Statement("dealer", None, dealer)
    deal = (
        f"Deal {spelt(rules.size)} cards each, face down, in {spelt(rules.rows)} rows of "
        f"{spelt(rules.columns)}. The rest are the stock: turn one over to start the discards."
    )
    yield _Statement("deal", rules.layout, deal)
    turned_up = _TURNED_UP_BY_DECK[rules.deck][rules.layout]
    yield _Statement("opening", turned_up, _OPENINGS[turned_up])


def _playing(rules: Rules) -> Iterator[_Statement]:
    draw = (
        "The player on the dealer’s left starts. On your turn, draw from the stock or take the "
        "top discard."
    )
    yield _Statement("draw", None, draw)
    swap = (
        "Swap the card for one in your grid, and discard that one. A discard that you take must "
        "be used."
    )
    yield _Statement("swap", None, swap)
    if rules.flip:
        flip = "If you discard it, turn up one of your cards, unless only one is left face down."
    else:
        flip = "If you discard it, you need not turn a card up."
    yield _Statement("flip", rules.flip, f"A card from the stock may be discarded instead. {flip}")
    yield _Statement(
        "stock", None, "If the stock runs out, shuffle the discards to make a new one."
    )
    by_knock = rules.layout == "2x2"
    if by_knock:
        ending = "Instead of drawing, you may knock to end the hole."
    else:
        ending = "You go out when all your cards are face up."
    last = "Everyone else then has one last turn." if rules.last_turn else "The hole ends at once."
    yield _Statement("ending", (by_knock, rules.last_turn), f"{ending} {last}")


def _scoring(rules: Rules) -> Iterator[_Statement]:
    yield from _matching(rules)
    yield from _bonuses(rules)
    if rules.knock.matters or rules.knock.tie_fails:
        yield from _knocking(rules.knock)
    if rules.resets:
        yield _Statement("resets", rules.resets, rule_text.resets(rules))
    yield _Statement("sit out", rules.sit_out, rule_text.sit_out(rules))
    yield _Statement("teams", rules.team_score, rule_text.team_score(rules))
    yield _Statement("length", (rules.holes, rules.target), rule_text.length(rules))


def _matching(rules: Rules) -> Iterator[_Statement]:
    in_pairs = rules.matches == ("column",) and rules.rows == 2
    yield _Statement("matches", (rules.matches, in_pairs, rules.triples), rule_text.matches(rules))
    for rank, points in rules.match_value.items():
        facts = rank, points, "anywhere" in rules.matches
        yield _Statement("match value", facts, rule_text.match_value(rules, rank))
    if rules.matches or rules.keep_value or rules.block_bonus is not None:
        if rules.keep_value:
            yield _Statement("kept", rules.keep_value, rule_text.kept(rules))
        elif rules.match_value:
            yield _Statement("no other kept", None, rule_text.kept(rules))
        else:
            yield _Statement("none kept", rules.negative_ranks, rule_text.kept(rules))
    if rules.matches and rules.deck == "standard":
        yield _Statement("by rank", None, rule_text.BY_RANK)
    if rules.wild:
        yield _Statement("wild", rules.wild, rule_text.wild(rules))


def _bonuses(rules: Rules) -> Iterator[_Statement]:
    if rules.set_bonus:
        yield _Statement("set bonus", rules.set_bonus, rule_text.set_bonus(rules))
    if rules.block_bonus is not None:
        facts = rules.block_bonus, bool(rules.set_bonus)
        yield _Statement("block bonus", facts, rule_text.block_bonus(rules))


def _knocking(knock: Knock) -> Iterator[_Statement]:
    beaten = knock.tie_fails, knock.fail_takes_highest, knock.fail_multiply, knock.fail_add
    yield _Statement("beaten knock", beaten, rule_text.knock_fails(knock))
    unbeaten = knock.tie_fails, knock.win_scores_zero, knock.win_add
    yield _Statement("unbeaten knock", unbeaten, rule_text.knock_wins(knock))


def _not_in_play(rules: Rules) -> Iterator[_Statement]:
    """The sheet leaves these out, but dropping a rule is a difference."""
    if not rules.set_bonus:
        yield _Statement("set bonus", None, rule_text.set_bonus(rules))
    if rules.block_bonus is None:
        yield _Statement("block bonus", None, rule_text.block_bonus(rules))
    if not rules.wild:
        yield _Statement("wild", None, "No card is wild.")
    if not rules.knock.matters:
        yield _Statement("knock", None, "Knocking changes no score.")
    if not rules.resets:
        yield _Statement("resets", None, rule_text.resets(rules))


def _dropped(old: Rules, new: Rules) -> Iterator[str]:
    """What has gone from a list of several, which no sentence about the new rules would show."""
    for card, rank in SPECIAL_RANKS.items():
        if card in old.values and card not in new.values and rank in new.values:
            yield f"{capital(plural(card))} count as any other {NAMES[rank]}."
    for rank in old.match_value:
        if rank not in new.match_value:
            yield f"A match of {plural(rank)} has no value of its own."
    if old.knock.tie_fails and not new.knock.tie_fails and not new.knock.matters:
        yield "A tie does not beat a knock."
    if old.decks != new.decks and None in (old.decks, new.decks):
        yield "The number of decks is fixed." if new.decks else "The decks go by the players."
