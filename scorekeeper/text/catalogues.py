"""The gettext catalogues in `translations/`. Each is read when its language is first wanted."""

from collections.abc import Callable
from functools import cache
from gettext import c2py
from typing import NamedTuple

from scorekeeper import paths

ENGLISH = "en"
FOLDER = paths.ASSETS / "translations"


class Catalogue(NamedTuple):
    forms: dict[str, tuple[str, ...]]
    """Each message's translation, or its plural forms, by `key`."""
    on_phone: list[str]
    """The keys of the messages that the scripts use."""
    plural: Callable[[int], int]


def key(english: str, context: str | None = None) -> str:
    return f"{context}\x04{english}" if context else english


@cache
def languages() -> tuple[str, ...]:
    return ENGLISH, *sorted(file.stem for file in FOLDER.glob("*.po"))


@cache
def catalogue(language: str) -> Catalogue:
    if language == ENGLISH:
        return Catalogue({}, [], lambda count: count != 1)
    from babel.messages.pofile import read_po  # English needs none of it.

    with (FOLDER / f"{language}.po").open("rb") as file:
        read = read_po(file)
    forms, on_phone = {}, []
    for message in read:
        english = message.id if isinstance(message.id, str) else message.id[0]
        texts = (message.string,) if isinstance(message.string, str) else (*(message.string or ()),)
        if english and all(texts) and not message.fuzzy:
            forms[name := key(english, message.context)] = texts
            if any(path.endswith(".js") for path, _ in message.locations):
                on_phone.append(name)
    return Catalogue(forms, on_phone, c2py(read.plural_expr))
