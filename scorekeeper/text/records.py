"""The headings of a group's records."""

from scorekeeper.golf.records import GameKind
from scorekeeper.text.words import capital, spelt


def kind_title(kind: GameKind) -> str:
    size = capital(spelt(kind.size))
    return f"{size} cards" if kind.deck == "standard" else f"{size} number cards"
