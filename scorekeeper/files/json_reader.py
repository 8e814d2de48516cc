"""Streams an export through ijson one value at a time, with limits on each value's size."""

import codecs
import re
from collections.abc import Iterable, Iterator
from functools import partial
from json import JSONDecodeError
from typing import IO, Any

import ijson

from scorekeeper.golf.errors import GolfError
from scorekeeper.text.language import Words, _, lazy

# Over a thousand times a game of nine holes.
MAX_VALUE = 16 * 2**20
# As many values as a real game of that size holds. Each takes memory, even if it is only `{}`.
MAX_NESTED = 1_200_000
_MAX_DEPTH = 200
_CHUNK = 2**16

# ijson's C backend would turn a high surrogate with no low one after it into another character.
_LONE_SURROGATE = re.compile(r"\\ud[89ab]..(?:[^\\]|\\[^u]|\\u[^d]|\\ud[^c-f])", re.IGNORECASE)
_HALF_A_CHARACTER = lazy("a text holds half a character")

Event = tuple[str, Any]


class JsonReader:
    """`events` are ijson's. Given an event, `value` reads the rest of the value that it starts."""

    def __init__(self, file: IO[bytes], encoding: str) -> None:
        self._value_size = 0
        self._all_read = False
        self.events = self._parse(_decoded(file, encoding))

    def value(self, event: Event) -> Any:
        builder, depth, count, self._value_size = ijson.ObjectBuilder(), 0, 0, 0
        while True:
            builder.event(*event)
            if event[0] in ("end_map", "end_array"):
                depth -= 1
            elif event[0] != "map_key":
                depth += event[0] in ("start_map", "start_array")
                count += 1
            if not depth:
                return builder.value
            if depth > _MAX_DEPTH:
                raise _invalid(_("the nesting is too deep"))
            if count > MAX_NESTED:
                raise GolfError(
                    _("One game in a file can hold at most {most:,} values.", most=MAX_NESTED)
                )
            event = next(self.events)

    def _parse(self, texts: Iterable[str]) -> Iterator[Event]:
        try:
            yield from ijson.basic_parse(ijson.from_iter(self._measured(texts)), use_float=True)
        except UnicodeDecodeError:
            raise _invalid(_HALF_A_CHARACTER) from None
        except (ijson.JSONError, JSONDecodeError) as error:
            if self._all_read:
                raise GolfError(_("This file is cut short. Export or copy it again.")) from None
            raise _invalid(_first_line(error.args[0])) from None

    def _measured(self, texts: Iterable[str]) -> Iterator[bytes]:
        for text in texts:
            if self._value_size > MAX_VALUE:
                raise GolfError(
                    _("One game in a file can be at most {most} MB.", most=MAX_VALUE // 2**20)
                )
            # Padding must not count towards a value's size. No text may be as long as a chunk.
            chunk = text if text.strip(" \t\r\n") else " "
            self._value_size += len(chunk)
            yield chunk.encode()
        self._all_read = True


def _decoded(file: IO[bytes], encoding: str) -> Iterator[str]:
    recent = ""
    try:
        for text in codecs.iterdecode(iter(partial(file.read, _CHUNK), b""), encoding):
            # An escape may span two chunks, and an escaped backslash starts none.
            recent = (recent[-9:] + text).replace("\\\\", "__")
            if _LONE_SURROGATE.search(recent):
                raise _invalid(_HALF_A_CHARACTER)
            yield text
    except UnicodeDecodeError:
        raise GolfError(_("This file is cut short, or was saved in another encoding.")) from None


def _first_line(fault: str | bytes) -> str:
    # ijson quotes the file after the first line, as bytes if it splits a character.
    text = fault.decode(errors="replace") if isinstance(fault, bytes) else fault
    return text.partition("\n")[0][:100].rstrip(".")


def _invalid(fault: Words) -> GolfError:
    return GolfError(_("This file cannot be read. It is not valid JSON: {fault}.", fault=fault))
