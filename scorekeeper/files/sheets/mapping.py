"""How to read one table. It is a plain value: guessed, corrected by a person, and then obeyed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import groupby
from typing import NamedTuple

from scorekeeper.files.sheets.cells import Cell, Line, filled, first_filled
from scorekeeper.golf.errors import GolfError, quoted
from scorekeeper.text.language import _


class Role(StrEnum):
    DATE = "date"
    GAME = "game"
    HOLE = "hole"
    PLAYER = "player"
    NAME = "name"
    SCORE = "score"
    START = "start"
    TOTAL = "total"
    PLAYOFF = "playoff"
    HOLES = "holes"
    TEAM = "team"
    TITLE = "title"
    NOTE = "note"
    SKIP = "skip"

    @classmethod
    def read(cls, text: str) -> "Role":
        """What follows a colon is a player's name."""
        if (name := text.partition(":")[0].strip().lower()) not in list(cls):
            raise GolfError(
                _("A column’s role is {roles:or}, not {text}.", roles=list(cls), text=quoted(name))
            )
        return cls(name)


KEYS = (Role.DATE, Role.GAME)
"""Lines that share these are one game."""
POINTS = (Role.PLAYER, Role.SCORE, Role.START, Role.TOTAL, Role.PLAYOFF)


def can_score(roles: Sequence[Role]) -> bool:
    if Role.NAME in roles:
        # Names on both sides of a score are two players, and not two parts of one name.
        runs = [role for role, _run in groupby(r for r in roles if r in (Role.NAME, Role.SCORE))]
        return Role.SCORE in runs and runs.count(Role.NAME) == 1 and Role.PLAYER not in roles
    return roles.count(Role.PLAYER) > 1 and Role.SCORE not in roles


class Place(NamedTuple):
    top: int
    """The sheet's number of the table's first row. What is above it is titles."""
    turned: bool = False
    """Whether the sheet's columns are read as lines, and its rows as columns."""
    headed: bool = True


@dataclass(frozen=True)
class Mapping:
    place: Place
    roles: tuple[Role, ...]
    names: tuple[str, ...]
    """Each column's heading, or the name that a person gave its player."""
    left_out: frozenset[int] = frozenset()
    """Lines, by `Table.number`."""
    lines: str = "holes"
    dash: str = "absent"
    zero: str = "score"
    scores: str = "own"
    literal: bool = False
    """It is our own export, so no name is a slip for another."""

    def having(self, *roles: Role) -> list[int]:
        return [at for at, role in enumerate(self.roles) if role in roles]

    def pick(self, line: Line, *roles: Role) -> Line:
        """The line's filled cells that have these roles."""
        return tuple(
            [c for c, role in zip(line, self.roles, strict=True) if c.text and role in roles]
        )

    def with_role(self, at: int, role: Role) -> "Mapping":
        return replace(self, roles=(*self.roles[:at], role, *self.roles[at + 1 :]))

    @property
    def is_wide(self) -> bool:
        """Whether each player has a column. If not, each line says whose it is."""
        return Role.NAME not in self.roles


class Table(NamedTuple):
    """Some rows of a tab, turned if need be."""

    titles: list[Line]
    heading: Line
    lines: list[Line]
    turned: bool

    @classmethod
    def of(cls, rows: list[Line], place: Place) -> "Table":
        titles = [row for row in rows if row[0].row < place.top]
        lines = rows[len(titles) :] or [titles.pop()]
        if place.turned:
            lines = [line for line in zip(*lines, strict=True) if filled(line)]
            # A note in the margin is no heading.
            while len(lines) > 1 and len(filled(lines[0])) < 2:
                titles.append(lines.pop(0))
        heading = lines[0] if place.headed else tuple(cell.holding("") for cell in lines[0])
        return cls(titles, heading, lines[place.headed :], place.turned)

    @property
    def corner(self) -> Cell:
        return first_filled(self.heading if filled(self.heading) else self.lines[0])

    def number(self, cell: Cell) -> int:
        """The sheet's number of the row, or of the column if turned, that is this cell's line."""
        return cell.column + 1 if self.turned else cell.row

    def column_of(self, cell: Cell) -> int:
        if self.turned:
            return [top.row for top in self.heading].index(cell.row)
        return cell.column - self.heading[0].column

    def heading_of(self, cell: Cell) -> Cell:
        return self.heading[self.column_of(cell)]

    def placed(self, roles: Sequence[str]) -> list[str]:
        """These roles, and "skip" for the margins. Empty if the table has another width."""
        lines = [line for line in (self.heading, *self.lines[:20]) if len(filled(line)) > 1]
        used = [[self.column_of(cell) for cell in filled(line)] for line in lines] or [[0]]
        spare = len(self.heading) - len(roles)
        left = min(spare, *(columns[0] for columns in used))
        is_whole = left >= 0 and used[0][-1] < left + len(roles)
        return [*["skip"] * left, *roles, *["skip"] * (spare - left)] if is_whole else []

    def kept(self, mapping: Mapping) -> list[Line]:
        return [line for line in self.lines if self.number(line[0]) not in mapping.left_out]
