"""The region of a sheet that holds the game: its players, holes and sums, and what is left."""

from dataclasses import dataclass

from scorekeeper.files.sheets.cell_values import SUMS, Kind, read_hole
from scorekeeper.files.sheets.cells import Cell, Line
from scorekeeper.files.sheets.orientation import Frame, counts_holes, find_frame
from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.limits import MAX_PLAYERS, MIN_PLAYERS

_SURE_COUNT = 5
"""A player may score 1, 2, 3, 4, but a longer run is the hole numbers."""


@dataclass(frozen=True)
class Entry:
    """One line of the region: a hole, the starting totals or a sum."""

    label: Cell | None
    cells: Line
    """One for each player."""
    sums: Line
    """Any that add this line up over all the players."""

    @property
    def kind(self) -> Kind:
        """TEXT if its label is not understood."""
        if not self.label or not self.label.text or read_hole(self.label.text) is not None:
            return Kind.HOLE
        return self.label.kind if self.label.kind in (Kind.START, *SUMS) else Kind.TEXT


@dataclass(frozen=True)
class Region:
    names: Line
    label_heading: Cell | None
    entries: list[Entry]
    across: bool
    passed_over: list[Cell]
    """The first cell of each row or column that is no part of the game."""

    @property
    def numbered(self) -> bool:
        return any(e.label and e.label.text for e in self.entries if e.kind is Kind.HOLE)


def find_region(rows: list[Line]) -> Region:
    frame = find_frame(rows)
    label_at = _find_labels(frame)
    lines = [line for line in frame.lines if any(cell.text for cell in line)]
    asides = [line for line in lines if label_at is not None and line[label_at].kind is Kind.ASIDE]
    lines = [line for line in lines if line not in asides]
    players, sums, others = _sort_columns(frame.names, lines, label_at)
    names = tuple(frame.names[at] for at in players)
    entries: list[Entry] = []
    remarks: list[tuple[Entry, int]] = []
    for line in lines:
        label = None if label_at is None else line[label_at]
        entry = Entry(label, tuple(line[at] for at in players), tuple(line[at] for at in sums))
        if _is_remark(entry, entries):
            remarks.append((entry, len(entries)))
            asides.append(line)
        else:
            entries.append(entry)
    for remark, before in remarks:
        if any(entry.kind is Kind.HOLE for entry in entries[before:]):
            _check_interruption(remark, names)
    _check_whole(entries, [entry for entry, _ in remarks])
    if not frame.across:
        _check_no_note_as_player(names, entries)
    firsts = [_first(line) for line in (*frame.titles, *asides, *others)]
    passed_over = sorted(set(firsts), key=lambda cell: (cell.row, cell.column))
    heading = None if label_at is None else frame.names[label_at]
    return Region(names, heading, entries, frame.across, passed_over)


def _find_labels(frame: Frame) -> int | None:
    """Which column says what each line is."""
    columns = {at: [line[at] for line in frame.lines] for at in range(len(frame.names))}
    used = [at for at, cells in columns.items() if any(cell.text for cell in cells)]
    corners = [at for at in used if frame.names[at].kind is Kind.CORNER]
    counting = [at for at in corners if counts_holes(columns[at])]
    if len(counting) > 1:
        raise GolfError(f"{frame.names[counting[1]]} begins a second table. Keep one in a file.")
    if corners:
        return (counting or corners)[0]
    scored = [line for line in frame.lines if sum(cell.is_score for cell in line) > 1]
    for at in used[:1] + used[-1:]:
        heading, cells = frame.names[at], columns[at]
        if any(cell.kind is Kind.HOLE for cell in cells):
            return at
        if not counts_holes(cells):
            continue
        numbers = [cell for cell in cells if cell.kind is Kind.NUMBER]
        worded = any(line[at].kind in (Kind.TEXT, *SUMS) for line in scored)
        if heading.kind is not Kind.TEXT or worded or len(numbers) >= _SURE_COUNT:
            return at
        if at == used[0]:
            raise GolfError(
                f"{numbers[0]} could be a hole’s number or a score for {heading}. "
                "Put the holes’ numbers under the heading “Hole”."
            )
    kinds = {line[used[0]].kind for line in scored} - {Kind.BLANK}
    return used[0] if kinds and kinds <= {Kind.START, Kind.ASIDE, *SUMS} else None


def _sort_columns(
    headings: Line, lines: list[Line], label_at: int | None
) -> tuple[list[int], list[int], list[Line]]:
    """Where the players are, where the sums over all players are, and the other columns."""
    players: list[int] = []
    sums: list[int] = []
    others: list[Line] = []
    scored = [line for line in lines if any(c.is_score or c.kind is Kind.HOLE for c in line)]
    for at, heading in enumerate(headings):
        cells = [line[at] for line in scored if line[at].text]
        if at == label_at or not (heading.text or cells):
            continue
        if heading.kind in (Kind.ASIDE, Kind.CORNER) or not any(c.may_be_score for c in cells):
            if label_at is None and not players and heading.kind is not Kind.ASIDE and cells:
                raise GolfError(
                    f"{cells[0]} could be a player or a hole. Number the holes 1, 2, 3."
                )
            others.append((heading, *cells))
        elif heading.kind in SUMS:
            sums.append(at)
        elif heading.text:
            players.append(at)
        else:
            score = next(cell for cell in cells if cell.may_be_score)
            raise GolfError(f"{score} belongs to nobody: there is no name in {heading}.")
    if not MIN_PLAYERS <= len(players) <= MAX_PLAYERS:
        raise GolfError(
            f"A game needs {MIN_PLAYERS} to {MAX_PLAYERS} players, "
            f"and this sheet has scores for {len(players)}."
        )
    return players, sums, others


def _is_remark(entry: Entry, before: list[Entry]) -> bool:
    after_total = bool(before) and before[-1].kind is Kind.TOTAL
    if entry.label and entry.label.text and entry.kind is not Kind.TEXT:
        # Below the totals, a bare "Game 3" is a note and not a hole still to be played.
        bare = entry.label.kind is Kind.HOLE and not any(cell.text for cell in entry.cells)
        return bare and after_total and len(before) > 1
    if sum(cell.may_be_score for cell in entry.cells) > 1:
        return False
    return after_total or not any(cell.is_score for cell in entry.cells)


def _check_interruption(remark: Entry, names: Line) -> None:
    """Text among the holes may be a spoilt hole, or new names for the scores that follow."""
    pairs = zip(remark.cells, names, strict=True)
    strange = [
        cell
        for cell, name in pairs
        if cell.kind is Kind.TEXT and cell.text.casefold() != name.text.casefold()
    ]
    if len(strange) > 1 or (strange and remark.label is None):
        raise GolfError(f"{strange[0]} is among the scores, but is not one. Correct or remove it.")


def _check_whole(entries: list[Entry], remarks: list[Entry]) -> None:
    # A file that stops inside the word "Total" would otherwise seem to end with a note.
    begun = [e for e in remarks if e.label and e.label.text in ("T", "To", "Tota")]
    for entry in entries + begun:
        for cell in (*entry.cells, *entry.sums):
            if cell.cut_off:
                raise GolfError(
                    f"The file stops before {cell}, so it seems to be cut short. "
                    "If it is whole, end its last line."
                )


def _check_no_note_as_player(names: Line, entries: list[Entry]) -> None:
    """With players down the side, a note such as "Table, 3" looks like a player's first hole."""
    filled = [[bool(entry.cells[at].text) for entry in entries] for at in range(len(names))]
    for name, marks in zip(names, filled, strict=True):
        if marks[0] and sum(marks) == 1 and max(map(sum, filled)) > 2:
            raise GolfError(
                f"{name} could be a note or a player with one score. "
                "Remove the row, or put “-” in the holes that were not played."
            )


def _first(line: Line) -> Cell:
    return next(cell for cell in line if cell.text)
