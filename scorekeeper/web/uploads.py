"""Importing an upload, and carrying the file in a form from its preview to its saving."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Generator, Iterator, Mapping
from contextlib import contextmanager, suppress
from tempfile import SpooledTemporaryFile
from typing import IO

from flask import abort

from scorekeeper.files.imports import MAX_BYTES
from scorekeeper.files.roster import Roster
from scorekeeper.golf.errors import GolfError
from scorekeeper.store import groups, players, summaries
from scorekeeper.store.groups import Group
from scorekeeper.store.importing import Imported
from scorekeeper.text.language import _
from scorekeeper.web.http.limits import FILE_TOO_LARGE

# A larger file is kept on the disk.
IN_MEMORY = 2**20
_CHUNK = 2**20


def roster_of(group: Group | None, chosen: Mapping[str, str] | None = None) -> Roster:
    if not group:
        return Roster(chosen=chosen or {})
    games, people = summaries.existing_games(group.id), players.of_group(group.id)
    return Roster(games, people, chosen or {}, groups.sheet_memory(group.id))


def finish(steps: Generator[int, None, Imported]) -> Imported:
    """Run an import to its end, ignoring its progress."""
    while True:
        try:
            next(steps)
        except StopIteration as stop:
            return stop.value  # type: ignore[no-any-return]


def pack(file: IO[bytes]) -> str:
    """Compress the file for a hidden field, so that any server can take the next request."""
    file.seek(0)
    packer = zlib.compressobj()
    parts = [packer.compress(chunk) for chunk in iter(lambda: file.read(_CHUNK), b"")]
    return urlsafe_b64encode(b"".join([*parts, packer.flush()])).decode()


@contextmanager
def unpacked(text: str | None) -> Iterator[IO[bytes]]:
    unpacker = zlib.decompressobj()
    with SpooledTemporaryFile(IN_MEMORY) as file:
        with suppress(ValueError, zlib.error):
            data = urlsafe_b64decode(text or "")
            while chunk := unpacker.decompress(data, _CHUNK):
                data = unpacker.unconsumed_tail
                file.write(chunk)
                if file.tell() > MAX_BYTES:
                    abort(413, FILE_TOO_LARGE)
        if not unpacker.eof:
            raise GolfError(_("The file did not arrive whole. Choose it again."))
        yield file
