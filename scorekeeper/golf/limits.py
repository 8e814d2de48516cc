"""The bounds on what a game may hold, as types that name the bound when they refuse."""

import unicodedata
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, StrictInt, StrictStr

from scorekeeper.golf.errors import GolfError
from scorekeeper.text.words import number

MIN_PLAYERS, MAX_PLAYERS = 2, 12
MAX_HOLES = 36
MAX_DECKS = 4
MAX_NAME = 40
MAX_NOTE = 200
MAX_POINTS = 100
MAX_TOTAL = 999
MAX_SERIAL = 1_000_000

# These come along unseen with pasted text, and would reverse the words that follow a name.
_INVISIBLE = dict.fromkeys([0x200B, 0xFEFF, *range(0x202A, 0x202F), *range(0x2066, 0x206A)])


class Value(BaseModel):
    """A validated value that never changes and takes no unknown field."""

    model_config = ConfigDict(frozen=True, extra="forbid")


def between(low: int, high: int, what: str) -> AfterValidator:
    def check(value: int) -> int:
        if not low <= value <= high:
            raise GolfError(f"{what} must be from {number(low)} to {high:,}.")
        return value

    return AfterValidator(check)


def clean_text(text: str, limit: int, what: str) -> str:
    text = " ".join(text.translate(_INVISIBLE).split())
    if len(text) > limit:
        raise GolfError(f"{what} can have at most {limit} characters.")
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in text):
        raise GolfError(f"{what} cannot hold control characters.")
    return text


def clean_name(text: str) -> str:
    name = clean_text(text, MAX_NAME, "A name")
    if all(unicodedata.category(char) in ("Cf", "Zs") for char in name):
        raise GolfError("A name cannot be blank.")
    return name


def clean_note(text: str) -> str:
    return clean_text(text, MAX_NOTE, "A note")


def name_key(name: str) -> str:
    """Two names with one key are one person."""
    return unicodedata.normalize("NFKC", name).casefold()


Name = Annotated[StrictStr, AfterValidator(clean_name)]
Note = Annotated[StrictStr, AfterValidator(clean_note)]
Points = Annotated[StrictInt, between(-MAX_POINTS, MAX_POINTS, "Card values and bonuses")]
Total = Annotated[StrictInt, between(-MAX_TOTAL, MAX_TOTAL, "Totals and adjustments")]
Hole = Annotated[StrictInt, between(1, MAX_HOLES, "Holes")]
Decks = Annotated[StrictInt, between(1, MAX_DECKS, "The number of decks")]
Serial = Annotated[StrictInt, between(1, MAX_SERIAL, "Seat, version and change numbers")]
