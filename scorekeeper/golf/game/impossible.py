"""Warnings about more of a card on the table than the decks hold."""

from collections import Counter
from dataclasses import dataclass
from math import ceil

from scorekeeper.golf.game.scorecard import Scorecard
from scorekeeper.golf.limits import MAX_DECKS
from scorekeeper.golf.rules.cards import Card, plural, rank_of
from scorekeeper.golf.rules.decks import copies, deck_count
from scorekeeper.text.words import listing, spelt


@dataclass(frozen=True)
class Impossible:
    hole: int
    text: str
    decks: int | None
    """How many decks would make the hole possible, if a game may have that many."""


def decks_in_words(count: int) -> str:
    return "one deck" if count == 1 else f"{spelt(count)} decks"


def impossible_cards(scorecard: Scorecard) -> list[Impossible]:
    rules = scorecard.game.rules
    holes: dict[int, dict[str, list[Card]]] = {}
    for (hole, seat), hand in sorted(scorecard.hands.items()):
        if hand.score:
            grid = hand.score.grid
            # A special card is also one of its rank.
            held = [*grid, *(rank_of(c) for c in grid if rank_of(c) != c)]
            holes.setdefault(hole, {})[scorecard.game.seats[seat].name] = held
    decks = deck_count(rules, len(scorecard.players))
    found = []
    for hole, hands in holes.items():
        for seen, count in Counter(c for held in hands.values() for c in held).items():
            if count > (most := decks * copies(seen, rules)):
                owners = listing(
                    f"{name} has {held.count(seen)}" for name, held in hands.items() if seen in held
                )
                text = (
                    f"Hole {hole} has {spelt(count)} {plural(seen)}, more than the {spelt(most)} "
                    f"in {decks_in_words(decks)}: {owners}."
                )
                needed = ceil(count / copies(seen, rules))
                found.append(Impossible(hole, text, needed if needed <= MAX_DECKS else None))
    return found
