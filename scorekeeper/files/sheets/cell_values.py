"""What the text of one cell can mean: a number, a hole, cards, a heading or a name."""

import re
from decimal import Decimal
from enum import Enum, auto

from scorekeeper.golf.rules.notation import CARD_WORDS, plain_minus

NOT_PLAYING = "-"


class Kind(Enum):
    BLANK = auto()
    DASH = auto()
    NUMBER = auto()
    CARDS = auto()
    HOLE = auto()
    """A hole in words, such as "R1". A plain 1 is a NUMBER."""
    CORNER = auto()
    """The heading over the holes or the names."""
    START = auto()
    TOTAL = auto()
    OUT = auto()
    IN = auto()
    SUBTOTAL = auto()
    ASIDE = auto()
    """The heading of something that sheets often hold beside the scores."""
    TEXT = auto()


SUMS = (Kind.TOTAL, Kind.OUT, Kind.IN, Kind.SUBTOTAL)

_HOLE_WORD = "hole|round|rnd|rd|hand|deal|game|turn|loch|runde|ronde|ronda|trou|manche|hoyo|hål"
_HEADINGS = {
    Kind.CORNER: rf"(?:{_HOLE_WORD}|player|name)s?(?: ?(?:#|no|nr|number|name))?|#|nr|spieler"
    rf"|(?:{_HOLE_WORD}|player|name)s? ?[/\\] ?(?:{_HOLE_WORD}|player|name)s?",
    Kind.START: r"start|starting (?:total|score)|carried (?:over|forward)",
    Kind.TOTAL: r"(?:grand |final |game )?totals?(?: score| points)?|final(?: score)?|tot|sum"
    r"|summe|gesamt|totaal|totale|totalt|summa|σ",  # noqa: RUF001 (a sigma, for a sum)
    Kind.OUT: r"out|front(?: 9| nine)?",
    Kind.IN: r"in|back(?: 9| nine)?",
    Kind.SUBTOTAL: r"sub[ -]?total|running total",
    Kind.ASIDE: r"notes?|comments?|remarks?|date|time|dealer|knocker|winner|leader|place|rank"
    r"|position|pos|par|average|avg|mean|best|worst|gap|behind|wins|\(?(?:scores?|points|pts)\)?",
}
_HOLE = re.compile(
    rf"(?:(?:{_HOLE_WORD}|h|r|no|nr)[ ._#-]*|# ?)?(\d{{1,3}})(?:[.,]00?|\)|st|nd|rd|th)?"
    rf"(?: (?:{_HOLE_WORD}))?[.:]?"
)
# Three decimals are left out because 1.000 is a thousand in much of the world.
_DIGITS = r"\d{1,9}(?:[.,]00?)?|\d(?:[.,]\d{1,15})?e\+?0?\d"
_NUMBER = re.compile(rf"\+?({_DIGITS})|- ?({_DIGITS})|\(({_DIGITS})\)|({_DIGITS})-")
_CARD = re.compile(rf"(?:-?\d\d?|[atjqkx*★🃏]|oj|rk|{'|'.join(CARD_WORDS)})[shdc♠♥♦♣]?\W?")
_FEWEST_CARDS = 4
_FULL_WIDTH = {0xFF00 + offset: 0x20 + offset for offset in range(1, 0x5F)}
_MONTH = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_DATE_OR_TRUTH = re.compile(rf"(?:{_MONTH})[a-z]*[ ./-]*\d.*|true|false")


def kind_of(text: str) -> Kind:
    plain = _plain(text)
    if not plain:
        return Kind.BLANK
    if plain == NOT_PLAYING:
        return Kind.DASH
    if read_number(text) is not None:
        return Kind.NUMBER
    if read_hole(text) is not None:
        return Kind.HOLE
    for kind, heading in _HEADINGS.items():
        if re.fullmatch(heading, plain.rstrip(".: ")):
            return kind
    if plain.startswith("'"):
        return Kind.TEXT
    words = re.split(r"[ ,/|;]+", plain)
    cards = sum(bool(_CARD.fullmatch(word)) for word in words)
    return Kind.CARDS if len(words) >= _FEWEST_CARDS and cards > len(words) / 2 else Kind.TEXT


def read_number(text: str) -> int | None:
    """A whole number, however a person or a spreadsheet wrote it."""
    if not (match := _NUMBER.fullmatch(_plain(text))):
        return None
    size = Decimal(next(filter(None, match.groups())).replace(",", "."))
    if size != int(size):
        return None
    return int(size) if match[1] else -int(size)


def read_hole(text: str) -> int | None:
    match = _HOLE.fullmatch(_plain(text))
    return int(match[1]) if match else read_number(text)


def write_name(name: str) -> str:
    """A leading apostrophe keeps a name from being run as a formula or read as anything else."""
    return f"'{name}" if _needs_apostrophe(name) else name


def read_name(text: str) -> str:
    return text[1:] if text.startswith("'") and _needs_apostrophe(text[1:]) else text


def _needs_apostrophe(name: str) -> bool:
    plain = name[:1].isalpha() and not _DATE_OR_TRUTH.fullmatch(name.lower())
    return not plain or kind_of(name) is not Kind.TEXT


def _plain(text: str) -> str:
    return " ".join(plain_minus(text.translate(_FULL_WIDTH)).lower().split())
