"""JSON read a value at a time, so that a file of any length takes little memory."""

import codecs
import json
import re
from collections.abc import Iterator
from typing import IO, Any

from scorekeeper.golf.errors import GolfError

# Over a thousand times a game of nine holes.
MAX_VALUE = 16 * 2**20
# As many as a real game of that size holds. Each takes memory, however briefly it is written.
MAX_NESTED = 1_200_000

_CHUNK = 256 * 1024
# So much can be parsed before it has been counted.
_LARGEST_CHUNK = 2**20
_SPACE = re.compile(r"[ \t\r\n]*")
_CUT_SHORT = "This file is cut short. Export or copy it again."
# What is left after the last whole token, if the text stops there or inside the next one.
_UNFINISHED = re.compile(
    r"""
    "(?:[^"\\]++|\\.)*+\\?       # a string
    | \\?u[0-9a-fA-F]{0,4}       # an escape in a string
    | - | \. | [eE][-+]?         # a number
    | t|tr|tru | f|fa|fal|fals | n|nu|nul
    |
    """,
    re.VERBOSE,
)


class JsonStream:
    def __init__(self, file: IO[bytes], encoding: str) -> None:
        self._file, self._decoder = file, codecs.getincrementaldecoder(encoding)()
        self._text, self._at = "", 0

    def members(self) -> Iterator[str]:
        """An object's keys. After each, the caller takes its value."""
        for _ in self._between("{", "}"):
            if self.peek() != '"':
                raise _invalid("a field has no name")
            name = self.value()
            self._take(":")
            yield name

    def items(self) -> Iterator[Any]:
        for _ in self._between("[", "]"):
            yield self.value()

    def value(self) -> Any:
        self.peek()
        while True:
            try:
                value, end = json.JSONDecoder().raw_decode(self._text, self._at)
            except json.JSONDecodeError as error:
                if not _UNFINISHED.fullmatch(self._text, error.pos):
                    raise _invalid(error.msg.lower()) from None
                end = len(self._text)
            except (ValueError, RecursionError):
                raise _invalid("a number is too long, or the nesting too deep") from None
            # A number at the very end may have more digits to come.
            if end < len(self._text):
                self._at = end
                return value
            if end - self._at > MAX_VALUE:
                raise GolfError(f"One game in a file can be at most {MAX_VALUE // 2**20} MB.")
            if sum(self._text.count(mark, self._at) for mark in "[{,") > MAX_NESTED:
                raise GolfError(f"One game in a file can hold at most {MAX_NESTED:,} values.")
            if not self._read_more():
                raise GolfError(_CUT_SHORT)

    def peek(self) -> str:
        if not (char := self._next()):
            raise GolfError(_CUT_SHORT)
        return char

    def check_ended(self) -> None:
        if self._next():
            raise _invalid("there is more after its end")

    def _between(self, opening: str, closing: str) -> Iterator[None]:
        self._take(opening)
        more = self.peek() != closing
        while more:
            yield
            if more := self.peek() != closing:
                self._take(",")
        self._take(closing)

    def _take(self, char: str) -> None:
        if self.peek() != char:
            raise _invalid(f"“{char}” was expected")
        self._at += 1

    def _next(self) -> str:
        while True:
            self._at = _SPACE.match(self._text, self._at).end()  # type: ignore[union-attr]
            if self._at < len(self._text) or not self._read_more():
                return self._text[self._at : self._at + 1]

    def _read_more(self) -> bool:
        rest = self._text[self._at :]
        data = self._file.read(min(max(_CHUNK, len(rest)), _LARGEST_CHUNK))
        try:
            self._text, self._at = rest + self._decoder.decode(data, final=not data), 0
        except UnicodeDecodeError:
            raise GolfError("This file is cut short, or was saved in another encoding.") from None
        return bool(data)


def _invalid(fault: str) -> GolfError:
    return GolfError(f"This file cannot be read. It is not valid JSON: {fault}.")
