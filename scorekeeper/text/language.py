"""Whole sentences in the reader's language. Outside a request, that is English.

A message names its facts in braces, and may give one a style: see docs/languages.md.
`static/js/language.js` does the same on the phone.
"""

import html
import re
from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import Any, Literal

from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal
from flask_babel import get_locale

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.messages import Message, Plural
from scorekeeper.text.catalogues import ENGLISH, catalogue, key

FIELD = re.compile(r"\{(\w+)(?::([^{}]+))?\}")


def language() -> str:
    locale = get_locale()
    return locale.language if locale else ENGLISH


def cldr_locale() -> Locale:
    """For dates, numbers and lists."""
    return locale_of(language())


@cache
def locale_of(code: str) -> Locale:
    """Our English is British."""
    return Locale(code, "GB" if code == ENGLISH else None)


def translate(english: str, context: str | None = None) -> str:
    return catalogue(language()).forms.get(key(english, context), (english,))[0]


def translate_plural(singular: str, plural: str, count: int) -> str:
    own = catalogue(language())
    forms = own.forms.get(singular)
    return forms[own.plural(count)] if forms else singular if count == 1 else plural


def fill(template: str, facts: dict[str, Any], escape: Callable[[str], str] = str) -> str:
    """Each fact is put in once, so that braces in someone's name stay as they are."""

    def show(field: re.Match[str]) -> str:
        return escape(STYLES[field[2]](facts[field[1]]))

    return FIELD.sub(show, str(escape(template)))


def _(english: str, /, **facts: object) -> str:
    return fill(translate(english), facts)


def pgettext(context: str, english: str, /, **facts: object) -> str:
    return fill(translate(english, context), facts)


def ngettext(singular: str, plural: str, count: int, /, **facts: object) -> str:
    return fill(translate_plural(singular, plural, count), facts | {"count": count})


class Lazy:
    """A message that is made before the reader is known, and worded each time that it is shown."""

    def __init__(self, word: Callable[..., str], /, *args: object, **facts: object) -> None:
        self._word = partial(word, *args, **facts)

    def __str__(self) -> str:
        return self._word()

    # WTForms asks these of a label.
    def __html__(self) -> str:
        return html.escape(str(self))

    def __mod__(self, values: object) -> str:
        return str(self) % values

    def given(self, **facts: object) -> str:
        return self._word(**facts)


Words = str | Lazy
lazy = partial(Lazy, _)
lazy_pgettext = partial(Lazy, pgettext)


def worded(fact: object) -> str:
    """A message of the game's, a refusal, a list or anything else, as the reader would have it."""
    if isinstance(fact, str):
        return fact
    if isinstance(fact, GolfError):
        return worded(fact.args[0])
    if isinstance(fact, Plural):
        return fill(translate_plural(fact.singular, fact.plural, fact.count), fact.facts)
    if isinstance(fact, Message):
        return fill(translate(fact.english), fact.facts)
    return listing(fact) if isinstance(fact, list | tuple) else str(fact)


def listing(items: Iterable[object], style: Literal["standard", "or"] = "standard") -> str:
    return format_list([worded(item) for item in items], style, cldr_locale())


def in_turn(steps: list[str]) -> str:
    """For example "has any score doubled, then gets +5"."""
    if len(steps) < 2:
        return "".join(steps)
    return _("{first}, then {last}", first=in_turn(steps[:-1]), last=steps[-1])


def sentences(*parts: object) -> str:
    """Whole sentences as a paragraph, leaving out any that is absent."""
    return " ".join(worded(part) for part in parts if part)


def capital(text: object) -> str:
    text = worded(text)
    return text[:1].upper() + text[1:]


def _lower(text: object) -> str:
    text = worded(text)
    return text[:1].lower() + text[1:]


_NUMBERS = (
    lazy("zero"), lazy("one"), lazy("two"), lazy("three"), lazy("four"), lazy("five"), lazy("six"),
    lazy("seven"), lazy("eight"), lazy("nine"), lazy("ten"), lazy("eleven"), lazy("twelve"),
    lazy("thirteen"),
)  # fmt: skip


def spelt(count: int) -> Words:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


STYLES: dict[str | None, Callable[[Any], str]] = {
    None: worded,
    ",": lambda number: format_decimal(number, locale=cldr_locale()),
    "words": lambda count: str(spelt(count)),
    "or": partial(listing, style="or"),
    "capital": capital,
    "lower": _lower,
}
