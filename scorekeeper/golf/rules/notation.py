"""Hands as text: a forgiving reader, and the one way that they are written."""

import re
import unicodedata
from collections.abc import Iterator

from scorekeeper.golf.errors import GolfError, quoted
from scorekeeper.golf.messages import Message, Plural
from scorekeeper.golf.rules.cards import ALL_CARDS, CLEARED, JOKER, Card, Grid, rank_of
from scorekeeper.golf.rules.rule_set import Rules

_SYMBOLS = str.maketrans(
    {"♤": "♠", "♡": "♥", "♢": "♦", "♧": "♣"} | dict.fromkeys("\ufe0e\ufe0f\ufeff\u200b", "")
)
_SUITS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
_SUIT_IN_WORDS = re.compile(r" of (spade|heart|diamond|club)s?\b", re.IGNORECASE | re.ASCII)
_LOOSE_SUIT = re.compile(r" (?=[♠♥♦♣](?!\w))")
_SUITED = re.compile(r"(?P<rank>.+)(?P<suit>[♠♥♦♣])|(?P<short>\d+|[ATJQK])(?P<letter>[SHDC])")
_SPECIALS = {"J♠": "OJ", "J♥": "OJ", "Q♠": "QS", "K♥": "RK", "K♦": "RK"}
CARD_WORDS = {
    "zero": "0", "one": "1", "two": "2", "three": "3", "four": "4", "five": "5", "six": "6",
    "seven": "7", "eight": "8", "nine": "9", "ten": "10", "eleven": "11", "twelve": "12",
    "thirteen": "13", "ace": "A", "jack": "J", "queen": "Q", "king": "K", "joker": JOKER,
}  # fmt: skip
"""The words that are read as cards, whatever the pages call them."""
_SPELLINGS = {
    **{card: card for card in ALL_CARDS},
    **{word.upper(): card for word, card in CARD_WORDS.items()},
    "DEUCE": "2",
    "*": JOKER,
    "★": JOKER,
    "🃏": JOKER,
}
_DASHES = str.maketrans(dict.fromkeys("−–—\u2010\u2011\u2012", "-"))


def read_grid(text: str, rules: Rules) -> Grid:
    """The cards that someone typed, or a GolfError that names the card or count at fault."""
    if not rules.size:
        raise GolfError(Message("These rules have no cards, only totals."))
    rows = [[_read_card(word, rules) for word in row] for row in _rows(text, rules)]
    if not rules.is_grid:
        return _loose_hand([card for row in rows for card in row], rules)
    grid = _laid_out(rows, rules)
    for column in range(rules.columns):
        if 0 < grid[column :: rules.columns].count(CLEARED) < rules.rows:
            raise GolfError(
                Message(
                    "Column {column} is only partly cleared. Write - in all {rows} of its places, "
                    "and no space after a minus.",
                    column=column + 1,
                    rows=rules.rows,
                )
            )
    return grid


def _loose_hand(cards: list[Card], rules: Rules) -> Grid:
    if len(cards) > rules.size:
        raise GolfError(
            Message(
                "A hand has at most {size} cards, and this one has {found}.",
                size=rules.size,
                found=len(cards),
            )
        )
    return tuple(cards)


def _laid_out(rows: list[list[Card]], rules: Rules) -> Grid:
    cards = tuple(card for row in rows for card in row)
    if len(cards) != rules.size:
        fault = Message(
            "A hand has {size} cards, and this one has {found}.", size=rules.size, found=len(cards)
        )
        if rules.clears:
            fault = Message("{fault} Write - in each place of a cleared column.", fault=fault)
        raise GolfError(fault)
    if rules.rows != rules.columns and all(len(row) == rules.rows for row in rows):
        # The grid was laid sideways, so each line is one of its columns.
        return tuple(row[index] for index in range(rules.rows) for row in rows)
    for number, row in enumerate(rows, 1):
        if len(rows) > 1 and len(row) != rules.columns:
            found = Plural("{count} card", "{count} cards", len(row))
            raise GolfError(
                Message(
                    "Row {number} has {found}, but a hand of {size} has {rows} rows of {columns}.",
                    number=number,
                    found=found,
                    size=rules.size,
                    rows=rules.rows,
                    columns=rules.columns,
                )
            )
    return cards


def read_partly(text: str, rules: Rules) -> list[Card | None]:
    """As much of a hand as these rules have cards and room for, with any special cards' suits."""
    try:
        words = [word for row in _rows(text, rules) for word in row]
    except GolfError:
        words = []
    cards = [_card_named(word, rules) for word in words] + [None] * rules.size
    held = [card if card and rank_of(card) in rules.values else None for card in cards]
    # The top row says which columns are cleared.
    return [CLEARED if cards[p % rules.columns] == CLEARED else held[p] for p in range(rules.size)]


def write_grid(grid: Grid, rules: Rules) -> str:
    if not rules.is_grid:
        return " ".join(grid) or CLEARED
    starts = range(0, len(grid), rules.columns)
    return " / ".join(" ".join(grid[start : start + rules.columns]) for start in starts)


def tidy_cards(text: str, rules: Rules) -> str:
    """What someone typed, as it is stored."""
    return write_grid(read_grid(text, rules), rules)


def suited_card(rank: Card, suit: str, rules: Rules) -> Card:
    """What these rules call that rank in that suit, which is S, H, D or C."""
    special = _SPECIALS.get(rank + _SUITS[suit])
    return special if special in rules.values else rank


def plain_minus(text: str) -> str:
    """Phones and word processors turn a typed minus into any of several dashes."""
    return text.translate(_DASHES)


def _split(text: str) -> list[list[str]]:
    text = plain_minus(unicodedata.normalize("NFKC", text)).translate(_SYMBOLS)
    text = _SUIT_IN_WORDS.sub(lambda suit: _SUITS[suit[1][0].upper()], text)
    lines = re.split(r"[/|;\r\n]", _LOOSE_SUIT.sub("", text))
    return [words for line in lines if (words := line.replace(",", " ").split())]


def _rows(text: str, rules: Rules) -> list[list[str]]:
    """Each row's words. On a line with no card by itself, each word is a row run together."""
    lines = _split(text)
    if not rules.is_grid:
        # With no count to go by, 14 would pass as a 1 and a 4.
        return [] if lines == [[CLEARED]] else lines
    if sum(map(len, lines)) >= rules.size:
        return lines
    rows: list[list[str] | str] = []
    for words in lines:
        rows += [words] if any(_is_card(word, rules) for word in words) else words
    length = rules.size // len(rows) if rows else 0
    return [_separated(row, length, rules) if isinstance(row, str) else row for row in rows]


def _separated(word: str, length: int, rules: Rules) -> list[str]:
    """The cards in a word such as 5KJ, which ought to hold `length` of them."""
    ways = list(_ways_to_split(word, rules.size + 2, rules))
    fitting = [way for way in ways if len(way) == length]
    if len(fitting) > 1:
        first, second = (" ".join(way) for way in fitting[:2])
        raise GolfError(
            Message(
                "{text} could be {first} or {second}. Put spaces between the cards.",
                text=quoted(word),
                first=first,
                second=second,
            )
        )
    return next(iter(fitting or ways), [word])


def _ways_to_split(word: str, most: int, rules: Rules) -> Iterator[list[str]]:
    if not word:
        yield []
    # The longest is a ten with its suit.
    for end in range(min(3, len(word)), 0, -1) if most else ():
        if _is_card(word[:end], rules):
            yield from ([word[:end], *rest] for rest in _ways_to_split(word[end:], most - 1, rules))


def _is_card(word: str, rules: Rules) -> bool:
    """A joker counts even when it is out of play, so that the refusal can say so."""
    card = _card_named(word, rules)
    return card is not None and (card in (JOKER, CLEARED) or rank_of(card) in rules.values)


def _card_named(word: str, rules: Rules) -> Card | None:
    def look_up(text: str) -> Card | None:
        if text in rules.values or (text == CLEARED and rules.clears):
            return text
        return rules.deck_info.spellings.get(text) or _SPELLINGS.get(text)

    card = look_up(word.upper())
    if card is None and (suited := _SUITED.fullmatch(word.upper())):
        rank = look_up(suited["rank"] or suited["short"])
        suit = suited["suit"] or _SUITS[suited["letter"]]
        card = _SPECIALS.get(f"{rank}{suit}", rank)
    return card


def _read_card(word: str, rules: Rules) -> Card:
    card = _card_named(word, rules)
    if card and (card in rules.values or card == CLEARED):
        return card
    if card and rank_of(card) in rules.values:
        return rank_of(card)
    if card == JOKER:
        raise GolfError(
            Message("{text} is a joker, and these rules have no jokers.", text=quoted(word))
        )
    cards = " ".join(rules.cards)
    raise GolfError(
        Message("{text} is not a card in this game. Use {cards}.", text=quoted(word), cards=cards)
    )
