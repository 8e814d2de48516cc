"""What the text of one cell can mean: a number, a hole, cards, a heading or a name."""

import re
from decimal import Decimal
from enum import Enum, auto
from functools import lru_cache

from scorekeeper.files.sheets.dates import is_date
from scorekeeper.golf.rules.notation import CARD_WORDS, plain_minus

NOT_PLAYING, ABSENT, MISSING = "-", "absent", "?"


class Kind(Enum):
    BLANK = auto()
    DASH = auto()
    ABSENT = auto()
    MISSING = auto()
    """A hand that is still to be entered."""
    NUMBER = auto()
    CARDS = auto()
    DATE = auto()
    HOLE = auto()
    """A hole in words, such as "R1". A plain 1 is a NUMBER."""
    GAME = auto()
    """Such as "Game 1" or "Week 1"."""
    START = auto()
    PLAYOFF = auto()
    TOTAL = auto()
    SUBTOTAL = auto()
    NAME_HEADING = auto()
    SURNAME_HEADING = auto()
    TEAM_HEADING = auto()
    HOLE_HEADING = auto()
    GAME_HEADING = auto()
    DATE_HEADING = auto()
    TITLE_HEADING = auto()
    NOTE_HEADING = auto()
    SCORE_HEADING = auto()
    ASIDE = auto()
    """The heading of something else that sheets often hold beside the scores."""
    FIGURE = auto()
    """Such as "Ann total" or "Low score", which might also be someone's name."""
    ERROR = auto()
    """A spreadsheet's error value, or a formula in place of its value."""
    TEXT = auto()


SUMS = (Kind.TOTAL, Kind.SUBTOTAL)
MARKS = (Kind.DASH, Kind.ABSENT, Kind.MISSING)
"""What stands in the place of a score."""
LABELS = (
    Kind.NAME_HEADING, Kind.SURNAME_HEADING, Kind.TEAM_HEADING, Kind.HOLE_HEADING,
    Kind.GAME_HEADING, Kind.DATE_HEADING, Kind.TITLE_HEADING, Kind.NOTE_HEADING,
)  # fmt: skip
HEADINGS = (*LABELS, Kind.SCORE_HEADING, Kind.ASIDE, Kind.FIGURE)

_HOLE_WORD = "hole|round|rnd|rd|hand|deal|turn|loch|runde|ronde|ronda|trou|manche|hoyo|hål"
_GAME_WORD = "game|week|wk|match|table|night|session|spiel|partie|partida"
_NUMBERED = "s?(?: ?(?:#|no|nr|number|id))?"
_WORDS = {
    Kind.ABSENT: f"{ABSENT}|away|dnp|did not play",
    Kind.MISSING: re.escape(MISSING),
    Kind.NAME_HEADING: rf"(?:player|name){_NUMBERED}|(?:player|first|given) ?name|spieler"
    rf"|(?:{_HOLE_WORD}|game|player|name)s? ?[/\\] ?(?:{_HOLE_WORD}|game|player|name)s?",
    Kind.SURNAME_HEADING: r"(?:last |family |sur)name|lastname",
    Kind.TEAM_HEADING: "team",
    Kind.HOLE_HEADING: rf"(?:{_HOLE_WORD}){_NUMBERED}|#|nr",
    Kind.GAME_HEADING: rf"(?:{_GAME_WORD}){_NUMBERED}|season|year|id",
    Kind.DATE_HEADING: r"(?:game )?date(?: played)?|played on|when|timestamp|datum|fecha",
    Kind.TITLE_HEADING: "title|event|occasion",
    Kind.NOTE_HEADING: "notes?|comments?|remarks?",
    Kind.SCORE_HEADING: r"\(?(?:scores?|points|pts|result|punkte)\)?",
    Kind.START: r"start|starting (?:total|score)|carried (?:over|forward)",
    Kind.PLAYOFF: r"play-?off(?: \d)?",
    Kind.TOTAL: r"(?:grand |final |game |season )?totals?(?: score| points)?|final(?: score)?|tot"
    r"|sum|summe|gesamt|totaal|totale|totalt|summ?a|σ",  # noqa: RUF001 (a sigma, for a sum)
    Kind.SUBTOTAL: r"sub[ -]?total|running total|out|in|(?:front|back)(?: 9| nine)?",
    Kind.ASIDE: r"time|dealer|knocker|winners?|loser|leader|place|rank|position|pos|par|gap|behind"
    r"|average|avg|mean|best|worst|lowest|highest|margin|difference|handicap|net|ytd|overall|month"
    r"|wins|won by|\w+s (?:played|won)|played|location|venue|holes played|no"
    r"|combined|minutes|mins|duration|diff|spread|range|minimum|maximum|pot"
    r"|(?:average|avg) place|score \d+",
    Kind.FIGURE: r".+ (?:totals?|wins|average|avg|score|points|ytd|running|cumulative|rank)",
    Kind.ERROR: r"#(?:n/a|[a-z/0]+[!?])|err:\d+|=.*",
}
_GAME = re.compile(rf"(?:{_GAME_WORD})[ ._#-]*(\d{{1,5}})[.:]?|(\d{{1,5}})(?:st|nd|rd|th) game")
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


# A sheet says the same few things over and over.
@lru_cache(maxsize=4096)
def kind_of(text: str) -> Kind:
    plain = _plain(text)
    if not plain:
        return Kind.BLANK
    if plain.startswith("'"):
        return Kind.TEXT
    if plain == NOT_PLAYING:
        return Kind.DASH
    if is_date(plain):
        return Kind.DATE
    if read_number(text) is not None:
        return Kind.NUMBER
    if read_hole(text) is not None:
        return Kind.GAME if _GAME.fullmatch(plain) else Kind.HOLE
    for kind, heading in _WORDS.items():
        if re.fullmatch(heading, plain.rstrip(".: ")):
            return kind
    words = re.split(r"[ ,/|;]+", plain)
    cards = sum(bool(_CARD.fullmatch(word)) for word in words)
    return Kind.CARDS if len(words) >= _FEWEST_CARDS and cards > len(words) / 2 else Kind.TEXT


@lru_cache(maxsize=4096)
def read_number(text: str) -> int | None:
    """A whole number, however a person or a spreadsheet wrote it."""
    if not (match := _NUMBER.fullmatch(_plain(text))):
        return None
    size = Decimal(next(filter(None, match.groups())).replace(",", "."))
    if size != int(size):
        return None
    return int(size) if match[1] else -int(size)


@lru_cache(maxsize=4096)
def read_hole(text: str) -> int | None:
    """A game's number too, since some call each hole a game."""
    match = _HOLE.fullmatch(_plain(text)) or _GAME.fullmatch(_plain(text))
    return int(match[match.lastindex or 1]) if match else read_number(text)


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
