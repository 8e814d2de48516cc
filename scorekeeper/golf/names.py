"""Names and notes as people type them: cleaned, checked and compared."""

import re
import unicodedata
from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator, StrictStr

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.limits import MAX_NAME, MAX_NOTE, MAX_TITLE
from scorekeeper.golf.messages import Message

# Invisible characters that come with pasted text. Some would reverse the words after a name.
_INVISIBLE = dict.fromkeys([0x200B, 0xFEFF, *range(0x202A, 0x202F), *range(0x2066, 0x206A)])
# Unicode's default-ignorable characters, and the Braille blank. A name keeps them, as emoji and
# some scripts need them, but they are ignored when names are compared.
_IGNORABLE = re.compile(
    r"[\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e"
    r"\u2060-\u206f\u2800\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufff8"
    r"\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
_APOSTROPHES = re.compile(r"[`\xb4\u02bc\u2018\u2019]")


def clean_text(text: str, limit: int, what: Message) -> str:
    text = " ".join(text.translate(_INVISIBLE).split())
    if len(text) > limit:
        raise GolfError(
            Message("{what} can have at most {most:,} characters.", what=what, most=limit)
        )
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in text):
        raise GolfError(Message("{what} cannot hold control characters.", what=what))
    return text


def clean_name(text: str) -> str:
    """Validate a newly typed name. It is stricter than the check on stored names."""
    name = _stored_name(text)
    if not name_key(name):
        raise GolfError(Message("A name cannot be blank."))
    return name


def _stored_name(text: str) -> str:
    """Earlier releases accepted some invisible names, and their games must still open."""
    name = clean_text(text, MAX_NAME, Message("A name"))
    if all(unicodedata.category(char) in ("Cf", "Zs") for char in name):
        raise GolfError(Message("A name cannot be blank."))
    return name


def clean_note(text: str) -> str:
    return clean_text(text, MAX_NOTE, Message("A note"))


def clean_title(text: str) -> str:
    return clean_text(text, MAX_TITLE, Message("A title"))


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """The normalised form for comparing names. Two names with the same key are one person."""
    return " ".join(stored_key(_APOSTROPHES.sub("'", _IGNORABLE.sub("", name))).split())


def stored_key(name: str) -> str:
    """The weaker normalisation of earlier releases, under which a stored game's names differ."""
    return unicodedata.normalize("NFKC", name).casefold()


Name = Annotated[StrictStr, AfterValidator(_stored_name)]
Title = Annotated[StrictStr, AfterValidator(clean_title)]
Note = Annotated[StrictStr, AfterValidator(clean_note)]
