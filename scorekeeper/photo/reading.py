"""The whole pipeline: from a photo's bytes to hands under a game's rules."""

import threading
from collections import Counter
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from scorekeeper.golf.rules.cards import Card, rank_of
from scorekeeper.golf.rules.notation import suited_card, write_grid
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.photo import crops
from scorekeeper.photo.cards import Detection, detect_cards
from scorekeeper.photo.decoding import decode
from scorekeeper.photo.geometry import Array
from scorekeeper.photo.grids import find_hands
from scorekeeper.text.language import _

UNKNOWN = "?"

# Memory is then bounded by the largest photo, however many are sent at once.
_one_at_a_time = threading.Lock()


@dataclass(frozen=True)
class ReadCard:
    card: Card
    sure: bool
    quad: Array

    @property
    def corners(self) -> list[list[int]]:
        return [[round(x), round(y)] for x, y in self.quad]


@dataclass(frozen=True)
class Reading:
    rules: Rules
    cards: list[ReadCard]
    hands: list[list[ReadCard]]

    @property
    def advice(self) -> str | None:
        """Advice on taking the photo again, or None if it is usable."""
        if not self.cards:
            return _("No cards were found, so take the photo again from above, closer and steady.")
        held = [seen for hand in self.hands for seen in hand] or self.cards
        if 3 * sum(seen.sure for seen in held) < len(held):
            return _("The cards are too blurred or small to read, so come closer and hold still.")
        if not self.hands:
            return _(
                "No cards lie in {rows} rows of {columns}, so straighten each hand, leave a gap "
                "round it, and take the photo again.",
                rows=self.rules.rows,
                columns=self.rules.columns,
            )
        return None

    def report(self) -> dict[str, Any]:
        return {
            "cards": [{"card": c.card, "sure": c.sure, "corners": c.corners} for c in self.cards],
            "hands": [
                {
                    "cards": write_grid(tuple(seen.card for seen in hand), self.rules),
                    "unsure": [slot for slot, seen in enumerate(hand) if not seen.sure],
                    "corners": [seen.corners for seen in hand],
                }
                for hand in self.hands
            ],
            "advice": self.advice,
        }


def read_photo(data: bytes, rules: Rules, players: int | None = None) -> Reading:
    """`players` decides how many decks are in play. It defaults to the number of hands found."""
    with _one_at_a_time:
        picture, scale = decode(data)
        detections = detect_cards(crops.Pyramid(picture))
        cards = [apply_rules(replace(one, quad=one.quad * scale), rules) for one in detections]
        unsure = {at for at, one in enumerate(detections) if one.confidence < 0.75}
        grids = find_hands([seen.quad for seen in cards], rules.rows, rules.columns, unsure)
    cards = flag_surplus(cards, rules, rules.deck_count(players or len(grids)))
    hands = [
        [
            ReadCard(UNKNOWN, False, quad) if at is None else cards[at]
            for at, quad in zip(grid.cards, grid.quads, strict=True)
        ]
        for grid in grids
    ]
    return Reading(rules, cards, hands)


def apply_rules(detection: Detection, rules: Rules) -> ReadCard:
    """Name the card as the rules do. Its suit need be sure only if they tell suits apart."""
    if detection.rank not in rules.values:
        return ReadCard(UNKNOWN, False, detection.quad)
    cards = np.array([suited_card(detection.rank, suit, rules) for suit in crops.SUITS])
    card = str(cards[detection.suits.argmax()])
    return ReadCard(
        card, bool(detection.sure and detection.suits[cards == card].sum() > 0.995), detection.quad
    )


def flag_surplus(cards: list[ReadCard], rules: Rules, decks: int) -> list[ReadCard]:
    """Mark every copy of a card as unsure if more were seen than the decks hold."""
    counts = Counter(name for seen in cards for name in {seen.card, rank_of(seen.card)})
    copies = rules.deck_info.copies
    surplus = {name for name in copies if counts[name] > decks * copies[name]}
    return [
        replace(seen, sure=False) if surplus & {seen.card, rank_of(seen.card)} else seen
        for seen in cards
    ]
