"""The decks that a game can be played with."""

import re
from dataclasses import dataclass, field
from math import ceil
from typing import Literal

from scorekeeper.golf.errors import GolfError, quoted
from scorekeeper.golf.limits import MAX_DECKS, MAX_PLAYERS, MAX_POINTS
from scorekeeper.golf.messages import Message
from scorekeeper.golf.rules.cards import JOKER, SPECIAL_RANKS, Card

DeckName = Literal["standard", "numbers"]
DeckSpec = DeckName | dict[Card, int]
"""A deck by its name, or number cards with how many there are of each."""

MAX_NUMBERS = 20
MAX_COPIES = 100


@dataclass(frozen=True, kw_only=True)
class Deck:
    kind: Literal[DeckName, "own"]
    values: dict[Card, int]
    """The ranks that are always in play, in the order of the keypad, and their default values."""
    copies: dict[Card, int]
    """How many of each card one deck holds. A card that is not in `values` is optional."""
    example_cards: tuple[Card, Card, Card]
    """For the rule sheet's example: a card usually below 0, one worth 0 and a high one."""
    spellings: dict[str, Card] = field(default_factory=dict)
    """Other ways to type a card of this deck."""
    disputed_values: dict[Card, tuple[int, ...]] = field(default_factory=dict)
    """The values that tables most often disagree over, which the referee names first."""
    most_players: int = MAX_PLAYERS
    """With more players than this, a second deck is usual."""
    largest_hand: int | None = None
    """With larger hands than this, a second deck is usual."""

    @property
    def cards(self) -> list[Card]:
        return [*self.values, *self.optional_cards]

    @property
    def optional_cards(self) -> list[Card]:
        return [card for card in self.copies if card not in self.values]

    @property
    def special_cards(self) -> list[Card]:
        """Those that only a suit tells from the rest of their rank."""
        return [card for card in self.copies if card in SPECIAL_RANKS]

    def usual_count(self, ranks: list[Card], players: int, size: int) -> int:
        """How many decks of these ranks a table uses for hands of this size."""
        is_big = players > self.most_players or size > (self.largest_hand or size)
        # Besides the grids, play needs a discard and a card to draw.
        needed = ceil((players * size + 2) / sum(self.copies[rank] for rank in ranks))
        return min(MAX_DECKS, max(2 if is_big else 1, needed))


_STANDARD = {"A": 1, **{str(n): n for n in range(2, 11)}, "J": 10, "Q": 10, "K": 0}
_NUMBERS = {str(n): n for n in (*range(13), -5)}

DECKS: dict[DeckName, Deck] = {
    "standard": Deck(
        kind="standard",
        values=_STANDARD,
        copies=dict.fromkeys(_STANDARD, 4) | {JOKER: 2, "OJ": 2, "QS": 1, "RK": 2},
        example_cards=("2", "K", "J"),
        spellings={"T": "10", "1": "A", "ONE": "A"},
        disputed_values={"2": (2, -2), JOKER: (-2, -5)},
        most_players=4,
        largest_hand=6,
    ),
    "numbers": Deck(
        kind="numbers",
        values=_NUMBERS,
        copies=dict.fromkeys(_NUMBERS, 8) | {"-5": 4},
        example_cards=("-5", "0", "12"),
    ),
}


def checked_deck(given: object) -> DeckSpec:
    """The deck with its numbers in order, or a GolfError that says what is wrong with it."""
    if not isinstance(given, dict):
        if name := next((name for name in DECKS if name == given), None):
            return name
        raise GolfError(
            Message(
                "The “deck” is “standard”, “numbers”, or number cards with how many there are of "
                "each."
            )
        )
    if not 2 <= len(given) <= MAX_NUMBERS:
        raise GolfError(
            Message(
                "A deck has 2 to {most} different numbers, not {found:,}.",
                most=MAX_NUMBERS,
                found=len(given),
            )
        )
    for card, copies in given.items():
        if not re.fullmatch("0|-?[1-9][0-9]{0,2}", str(card)) or abs(int(card)) > MAX_POINTS:
            raise GolfError(
                Message(
                    "A card is a whole number from −{most} to {most}, not {card}.",
                    most=MAX_POINTS,
                    card=quoted(str(card)),
                )
            )
        if type(copies) is not int or not 1 <= copies <= MAX_COPIES:
            raise GolfError(
                Message(
                    "A deck has 1 to {most} copies of {card}.",
                    most=MAX_COPIES,
                    card=quoted(str(card)),
                )
            )
    return {str(card): given[card] for card in sorted(given, key=int)}


def deck_of(spec: DeckSpec) -> Deck:
    if isinstance(spec, str):
        return DECKS[spec]
    cards = list(spec)
    return Deck(
        kind="own",
        values={card: int(card) for card in cards},
        copies=spec,
        example_cards=(cards[0], min(cards, key=lambda card: abs(int(card))), cards[-1]),
        disputed_values={card: (-int(card),) for card in cards if int(card) < 0},
    )
