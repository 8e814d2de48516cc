"""Numbers and lists as they are written for people."""

from collections.abc import Iterable

NUMBER_NAMES = (
    "zero", "one", "two", "three", "four", "five", "six",
    "seven", "eight", "nine", "ten", "eleven", "twelve",
)  # fmt: skip

_DASHES = str.maketrans(dict.fromkeys("−–—\u2010\u2011\u2012", "-"))


def number(points: int | str) -> str:
    return str(points).replace("-", "−")


def signed(points: int) -> str:
    return f"+{points}" if points > 0 else number(points)


def plain_minus(text: str) -> str:
    """Phones and word processors turn a typed minus into any of several dashes."""
    return text.translate(_DASHES)


def spelt(count: int) -> str:
    return NUMBER_NAMES[count] if count < len(NUMBER_NAMES) else str(count)


def ordinal(place: int) -> str:
    return f"{place}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(place, 'th') }"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def listing(items: Iterable[str], last: str = "and") -> str:
    *rest, final = list(items) or [""]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def quoted(text: str, limit: int = 20) -> str:
    """Someone's input, made short and printable enough to repeat in a message."""
    shown = "".join(char if char.isprintable() else "�" for char in text[:limit])
    return f"“{shown}{'…' if len(text) > limit else ''}”"
