"""Detects an uploaded file's format, and reads it as games that are ready to store."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field
from datetime import date
from io import SEEK_END
from typing import IO

from scorekeeper.files.archive import FORMAT, Archive
from scorekeeper.files.matching import Matches, match
from scorekeeper.files.roster import Roster
from scorekeeper.files.sheets import reader
from scorekeeper.files.sheets.memory import Memory
from scorekeeper.files.sheets.questions import Answers
from scorekeeper.golf.errors import GolfError, TooLargeError
from scorekeeper.golf.rules.presets import DEFAULT, PRESETS
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.store.games import Archived
from scorekeeper.store.importing import SheetChanges
from scorekeeper.store.rule_sets import SavedRules
from scorekeeper.text.language import _

MAX_BYTES = 500 * 2**20
_JSON_START = re.compile(r'\s*(\{\s*(["}]|$)|\[\s*[\[{])')
_LABEL = re.compile(rf'"format":\s*"{FORMAT}"')


@dataclass(frozen=True)
class Choices:
    """What the user supplies for a score sheet, since the sheet may not say it."""

    rules: Rules = PRESETS[DEFAULT]
    answers: Answers = field(default_factory=Answers)
    played: date | None = None
    """The date for the games that have none."""


class SheetError(GolfError):
    """A sheet that was refused, which the page shows as far as it was read."""

    def __init__(self, cause: GolfError, sheet: reader.Sheet) -> None:
        super().__init__(cause)
        self.sheet = sheet


class Upload:
    """A JSON export or a score sheet. It can be iterated over only once."""

    def __init__(self, file: IO[bytes], choices: Choices, roster: Roster | None = None) -> None:
        self._file, self._size = file, file.seek(0, SEEK_END)
        file.seek(0)
        start = file.read(4096)
        file.seek(0)
        encoding = json.detect_encoding(start)
        text = start.decode(encoding, errors="replace")
        self._archive: Archive | None = None
        self.sheet: reader.Sheet | None = None
        self.matches: Matches | None = None
        self.changes = SheetChanges()
        # An export with something pasted before it is a damaged export, not a strange sheet.
        if _JSON_START.match(text) or _LABEL.search(text):
            self._archive = Archive(file, encoding)
        elif self._size > reader.MAX_BYTES:
            raise TooLargeError(
                _("A score sheet can be at most {most} MB.", most=reader.MAX_BYTES // 2**20)
            )
        else:
            self._read_sheet(choices, roster or Roster())

    def _read_sheet(self, choices: Choices, roster: Roster) -> None:
        memory = Memory(**json.loads(roster.memory or "{}"))
        self.sheet = sheet = reader.Sheet(choices.rules, choices.answers, memory)
        try:
            sheet.read(self._file.read())
            self.matches = match(sheet.games, roster, choices.played, choices.answers)
        except GolfError as error:
            raise SheetError(error, sheet) from None
        self.changes = self.matches.changes
        self.changes.memory = json.dumps(asdict(memory)) if memory != Memory() else None

    @property
    def notes(self) -> list[str]:
        return self.sheet.notes if self.sheet else []

    @property
    def group(self) -> str | None:
        return self._archive.group if self._archive else None

    @property
    def rule_sets(self) -> Sequence[SavedRules]:
        return self._archive.rule_sets if self._archive else ()

    def __iter__(self) -> Iterator[Archived]:
        return iter(self.matches.games if self.matches else self._archive or ())

    def fraction_read(self, games: int) -> float:
        """The fraction of the file that is done after this many games, for the progress bar."""
        return games / len(self.sheet.games) if self.sheet else self._file.tell() / self._size
