"""Which cards exist."""

Card = str
Grid = tuple[Card, ...]
"""A hand's cards in reading order: the top row first, left to right."""

JOKER = "X"
RANKS = {
    "standard": ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"),
    "numbers": (*(str(n) for n in range(13)), "-5"),
}
SPECIAL_RANKS = {"OJ": "J", "QS": "Q", "RK": "K"}
OPTIONAL_CARDS = {"standard": (JOKER, *SPECIAL_RANKS), "numbers": ()}
ALL_RANKS = ("A", *RANKS["numbers"], "J", "Q", "K", JOKER)
ALL_CARDS = (*ALL_RANKS, *SPECIAL_RANKS)


def rank_of(card: Card) -> Card:
    return SPECIAL_RANKS.get(card, card)
