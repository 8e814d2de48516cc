"""Storing an upload, and carrying it from its preview to the tap that saves it."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from flask import abort

from scorekeeper.files.fingerprint import fingerprint
from scorekeeper.files.imports import MAX_BYTES, Upload
from scorekeeper.golf.errors import GolfError
from scorekeeper.store import games
from scorekeeper.store.adding import Started
from scorekeeper.store.groups import Group
from scorekeeper.store.importing import import_games
from scorekeeper.web.creators import new_group
from scorekeeper.web.http.limits import FILE_TOO_LARGE

_MANY = 1_000_000


def save_upload(upload: Upload, group: Group | None) -> tuple[Started, int]:
    """Returns the latest game of the upload, and how many of its games were new."""
    if group and upload.group is None:
        # A sheet has no id of its own, and may be the export of a game that is here already.
        for stored in games.listed(group.id, 0, _MANY):
            if fingerprint(stored.scorecard) == upload.games[0].uid:
                return Started(group, stored.uid), 0
    return import_games(group or new_group(upload.group), upload.games, upload.rule_sets)


def pack(data: bytes) -> str:
    """The file rides in the preview's form, so that any server can take the next request."""
    return urlsafe_b64encode(zlib.compress(data)).decode()


def unpack(text: str) -> bytes:
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(urlsafe_b64decode(text), MAX_BYTES + 1)
    except (ValueError, zlib.error):
        data = b""
    if len(data) > MAX_BYTES:
        abort(413, FILE_TOO_LARGE)
    if not unpacker.eof:
        raise GolfError("The file did not arrive whole. Choose it again.")
    return data
