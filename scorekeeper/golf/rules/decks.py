"""How many decks a game uses, and how many of a card each holds."""

from math import ceil

from scorekeeper.golf.rules.cards import JOKER, Card
from scorekeeper.golf.rules.rule_set import Rules

_SCARCE = {JOKER: 2, "OJ": 2, "QS": 1, "RK": 2, "-5": 4}


def copies(card: Card, rules: Rules) -> int:
    """How many of a card one deck holds."""
    return _SCARCE.get(card, 4 if rules.deck == "standard" else 8)


def deck_count(rules: Rules, players: int) -> int:
    if rules.decks:
        return rules.decks
    usual = 2 if rules.deck == "standard" and (players > 4 or rules.size > 6) else 1
    # Besides the grids, play needs a discard and a card to draw.
    needed = players * rules.size + 2
    return max(usual, ceil(needed / sum(copies(rank, rules) for rank in rules.ranks)))
