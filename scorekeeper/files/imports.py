"""An uploaded file of either kind, as games that are ready to store."""

import json
import re
from dataclasses import dataclass, field
from datetime import UTC, datetime

from scorekeeper.files.archive import FORMAT, read_archive
from scorekeeper.files.fingerprint import fingerprint
from scorekeeper.files.sheets.reader import read_sheet
from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game.scorecard import Scorecard
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.store.games import Archived

MAX_BYTES = 50 * 1024 * 1024
_JSON_START = re.compile(r'\s*(\{\s*(["}]|$)|\[\s*[\[{])')
_LABEL = re.compile(rf'"format":\s*"{FORMAT}"')


@dataclass(frozen=True)
class Upload:
    games: list[Archived]
    group: str | None = None
    """None for a score sheet, which names no group."""
    notes: list[str] = field(default_factory=list)
    rule_sets: tuple[Rules, ...] = ()


def read_upload(data: bytes, rules: Rules, played: datetime | None = None) -> Upload:
    """`rules` and `played` are for a score sheet, which says neither."""
    encoding = json.detect_encoding(data)
    start = data[:4096].decode(encoding, errors="replace")
    # An export with something pasted before it is a damaged export, not a strange sheet.
    if _JSON_START.match(start) or _LABEL.search(start):
        try:
            group, games, rule_sets = read_archive(data.decode(encoding))
        except UnicodeDecodeError:
            raise GolfError("This file is cut short, or was saved in another encoding.") from None
        return Upload(games, group, rule_sets=rule_sets)
    sheet = read_sheet(data, rules)
    uid = fingerprint(Scorecard(sheet.game))
    return Upload([Archived(uid, played or datetime.now(UTC), sheet.game)], notes=sheet.notes)
