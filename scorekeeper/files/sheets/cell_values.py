"""What the text of one cell can mean: a number, a hole, cards, a heading or a name."""

import re
from decimal import Decimal
from enum import Enum
from functools import lru_cache

from scorekeeper.files.sheets.dates import is_date
from scorekeeper.golf.rules.notation import CARD_WORDS, plain_minus

NOT_PLAYING, ABSENT, MISSING = "-", "absent", "?"
_HOLE = "hole|round|rnd|rd|hand|deal|turn|loch|runde|ronde|ronda|trou|manche|hoyo|hål"
_GAME = "game|week|wk|match|table|night|session|spiel|partie|partida"
_NUMBERED = "s?(?: ?(?:#|no|nr|number|id))?"


class Kind(Enum):
    """A kind that is known by its words has their pattern as its value."""

    BLANK, NUMBER, CARDS, DATE, TEXT = range(5)
    DASH = NOT_PLAYING
    ABSENT = f"{ABSENT}|away|dnp|did not play"
    MISSING = re.escape(MISSING)
    DITTO = '["”“〃]+'
    GAME = rf"(?:{_GAME})[ ._#-]*(\d{{1,5}})|(\d{{1,5}})(?:st|nd|rd|th) game"
    HOLE = (
        rf"(?:(?:{_HOLE}|h|r|no|nr)[ ._#-]*|# ?)?(\d{{1,3}})(?:[.,]00?|\)|st|nd|rd|th)?"
        rf"(?: (?:{_HOLE}))?"
    )
    NAME_HEADING = (
        rf"(?:player|name){_NUMBERED}|(?:player|first|given) ?name|spieler"
        rf"|(?:{_HOLE}|game|player|name)s? ?[/\\] ?(?:{_HOLE}|game|player|name)s?"
    )
    SURNAME_HEADING = r"(?:last |family |sur)name|lastname"
    TEAM_HEADING = "team"
    HOLE_HEADING = rf"(?:{_HOLE}){_NUMBERED}|#|nr"
    GAME_HEADING = rf"(?:{_GAME}){_NUMBERED}|season|year|id"
    DATE_HEADING = r"(?:game )?date(?: played)?|played on|when|timestamp|datum|fecha"
    TITLE_HEADING = "title|event|occasion"
    NOTE_HEADING = "notes?|comments?|remarks?"
    SCORE_HEADING = r"\(?(?:scores?|points|pts|result|value|punkte)\)?"
    START = r"start|starting (?:total|score)|carried (?:over|forward)"
    PLAYOFF = r"play-?off(?: \d)?"
    TOTAL = (
        r"(?:grand |final |game |season )?totals?(?: score| points)?|final(?: score)?|tot"
        r"|sum|summe|gesamt|totaal|totale|totalt|summ?a|\N{GREEK SMALL LETTER SIGMA}"
    )
    SUBTOTAL = r"sub[ -]?total|running total|out|in|(?:front|back)(?: 9| nine)?"
    ASIDE = (
        r"time|dealer|knocker|winners?|loser|leader|place|rank|position|pos|par|gap|behind"
        r"|average|avg|mean|best|worst|lowest|highest|margin|difference|handicap|net|ytd|overall"
        r"|month|wins|won by|\w+s (?:played|won)|played|location|venue|no|combined|minutes|mins"
        r"|duration|diff|spread|range|minimum|maximum|pot|(?:average|avg) place|score \d+"
    )
    FIGURE = r".+ (?:totals?|wins|average|avg|score|points|ytd|running|cumulative|rank)"
    """Such as "Ann total" or "Low score", which might also be someone's name."""
    ERROR = r"#(?:n/a|[a-z/0]+[!?])|err:\d+|=.*"


SUMS = (Kind.TOTAL, Kind.SUBTOTAL)
MARKS = (Kind.DASH, Kind.ABSENT, Kind.MISSING)
"""What stands in the place of a score."""
LABELS = tuple(k for k in Kind if k.name.endswith("_HEADING") and k is not Kind.SCORE_HEADING)
HEADINGS = (*LABELS, Kind.SCORE_HEADING, Kind.ASIDE, Kind.FIGURE)

_WORDS = {kind: re.compile(kind.value) for kind in Kind if isinstance(kind.value, str)}
# Three decimals are left out because 1.000 is a thousand in much of the world.
_DIGITS = r"\d{1,9}(?:[.,]00?)?|\d(?:[.,]\d{1,15})?e\+?0?\d"
_NUMBER = re.compile(rf"\+?({_DIGITS})|- ?({_DIGITS})|\(({_DIGITS})\)|({_DIGITS})-")
_CARD = re.compile(rf"(?:-?\d\d?|[atjqkx*★🃏]|oj|rk|{'|'.join(CARD_WORDS)})[shdc♠♥♦♣]?\W?")
_FEWEST_CARDS = 4
_FULL_WIDTH = {0xFF00 + offset: 0x20 + offset for offset in range(1, 0x5F)}
_DATE_OR_TRUTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ ./-]*\d.*|true|false"


# A sheet says the same few things over and over.
@lru_cache(maxsize=4096)
def kind_of(text: str) -> Kind:
    if not (plain := _plain(text)):
        return Kind.BLANK
    if plain.startswith("'"):
        return Kind.TEXT
    if is_date(plain):
        return Kind.DATE
    if read_number(text) is not None:
        return Kind.NUMBER
    for kind, pattern in _WORDS.items():
        if pattern.fullmatch(plain.rstrip(".: ")):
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
    return int(size if match[1] else -size) if size == int(size) else None


@lru_cache(maxsize=4096)
def read_hole(text: str) -> int | None:
    """A game's number too, since some call each hole a game."""
    plain = _plain(text).rstrip(".: ")
    match = _WORDS[Kind.HOLE].fullmatch(plain) or _WORDS[Kind.GAME].fullmatch(plain)
    return int(match[match.lastindex or 1]) if match else read_number(text)


def write_name(name: str) -> str:
    """A leading apostrophe keeps a name from being run as a formula or read as anything else."""
    is_plain = name[:1].isalpha() and not re.fullmatch(_DATE_OR_TRUTH, name.lower())
    return name if is_plain and kind_of(name) is Kind.TEXT else f"'{name}"


def read_name(text: str) -> str:
    return text[1:] if write_name(text[1:]) == text else text


def _plain(text: str) -> str:
    return " ".join(plain_minus(text.translate(_FULL_WIDTH)).lower().split())
