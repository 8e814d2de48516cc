"""Names and notes as people type them: cleaned, checked and compared."""

import unicodedata
from typing import Annotated

from pydantic import AfterValidator, StrictStr

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.limits import MAX_NAME, MAX_NOTE

# These come along unseen with pasted text, and would reverse the words that follow a name.
_INVISIBLE = dict.fromkeys([0x200B, 0xFEFF, *range(0x202A, 0x202F), *range(0x2066, 0x206A)])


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
