"""Which cards exist, and what they are called."""

from scorekeeper.text.words import NUMBER_NAMES, number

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

NAMES = {
    **{str(n): name for n, name in enumerate(NUMBER_NAMES)},
    "-5": "minus five",
    "A": "ace",
    "J": "jack",
    "Q": "queen",
    "K": "king",
    JOKER: "joker",
    "OJ": "one-eyed jack",
    "QS": "queen of spades",
    "RK": "red king",
}
_FACES = {JOKER: "★", "OJ": "J♠♥", "QS": "Q♠", "RK": "K♥♦"}


def rank_of(card: Card) -> Card:
    return SPECIAL_RANKS.get(card, card)


def face(card: Card) -> str:
    """What is printed on the card's key."""
    return _FACES.get(card, number(card))


def plural(card: Card) -> str:
    if card == "QS":
        return "queens of spades"
    return f"{number(card)}s" if card[-1].isdigit() else f"{NAMES[card]}s"


def one(card: Card) -> str:
    name = NAMES[card]
    return f"an {name}" if name[0] in "ae" else f"a {name}"
