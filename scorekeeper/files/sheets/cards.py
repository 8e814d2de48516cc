"""A table's lines gathered into games, just as its mapping says."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from typing import NamedTuple

from scorekeeper.files.sheets.cell_values import SUMS, Kind, read_name
from scorekeeper.files.sheets.cells import Cell, CellError, CutOff, Line, first_filled, has
from scorekeeper.files.sheets.dates import date_in, without_time
from scorekeeper.files.sheets.mapping import KEYS, POINTS, Mapping, Role, Table
from scorekeeper.golf.names import name_key
from scorekeeper.text.language import lazy

WORDS = (Kind.START, Kind.PLAYOFF, *SUMS)
"""What a line may be for, if not a hole."""
_CUT = lazy("{cell} is missing. The file is cut short, or its last line has no end.")
_NO_NAME = lazy("{cell} has no name, so the scores beside it are nobody’s.")

Numbers = dict[object, int]


class Player(NamedTuple):
    name: str
    cell: Cell
    team: str = ""


@dataclass(slots=True)
class Entry:
    """Each player's cell for a hole, the start, a playoff or a sum, and the `total` of them all."""

    label: Cell | None
    cells: dict[object, Cell]
    total: Cell | None = None

    @property
    def kind(self) -> Kind:
        return self.label.kind if self.label and self.label.kind in WORDS else Kind.HOLE

    @property
    def hole(self) -> int | None:
        return self.label.hole if self.label else None

    @property
    def numbers(self) -> Numbers:
        return {who: n for who, cell in self.cells.items() if (n := cell.number) is not None}

    @property
    def where(self) -> Cell:
        return self.label or max(self.cells.values(), key=lambda cell: bool(cell.text))


@dataclass(slots=True)
class Card:
    """One game as a sheet has it. A result has one entry, which is its totals."""

    about: dict[Role, Cell] = field(default_factory=dict)
    players: dict[object, Player] = field(default_factory=dict)
    entries: list[Entry] = field(default_factory=list)

    def of(self, *kinds: Kind) -> list[Entry]:
        return [entry for entry in self.entries if entry.kind in kinds]


class _Keyed(NamedTuple):
    line: Line
    label: Cell | None
    key: tuple[object, ...]
    about: dict[Role, Cell]


def gather(table: Table, mapping: Mapping) -> tuple[list[Card], list[Line]]:
    """The games, and the lines that are in none."""
    unused: list[Line] = []
    lines = list(_keyed_lines(table, mapping, unused))
    return (_from_wide if mapping.is_wide else _from_long)(table, mapping, lines), unused


def label_of(line: Line, mapping: Mapping) -> Cell | None:
    """A line's hole. A word such as "Total" counts under the date or the game too."""
    words = (cell for cell in mapping.pick(line, *KEYS) if cell.kind in WORDS)
    return next(iter(mapping.pick(line, Role.HOLE) or words), None)


def _keyed_lines(table: Table, mapping: Mapping, unused: list[Line]) -> Iterator[_Keyed]:
    """A date or game that is blank or a ditto is the one above it, as under a merged cell."""
    keys, points = mapping.having(*KEYS), mapping.having(*POINTS)
    details = mapping.having(Role.TITLE, Role.NOTE, Role.HOLES)
    dates = mapping.having(Role.DATE) or [len(mapping.roles)]
    # A form stamps each line with its own time, which must not part one game's scores.
    stamps = [line[at].text for line in table.kept(mapping) for at in mapping.having(Role.DATE)]
    filled_down: Iterator[str] = accumulate(stamps, lambda above, own: own or above)
    plain = without_time if 1 in Counter(filled_down).values() else str
    carried: dict[int, Cell] = {}
    for line in table.lines:
        label, is_used = label_of(line, mapping), any(line[at].text for at in points)
        if label and mapping.lines == "games":
            is_used &= label.kind not in WORDS
        elif label:
            is_used |= label.hole is not None  # A hole that is still to be played.
        if not is_used or table.number(line[0]) in mapping.left_out:
            unused.append(line)
            if date_in(first_filled(line).text):
                carried[dates[0]] = first_filled(line)
            continue
        if cut := next((line[at] for at in points if isinstance(line[at], CutOff)), None):
            raise CellError(cut, _CUT)
        own = (at for at in keys if line[at].kind not in (Kind.BLANK, Kind.DITTO, *WORDS))
        carried |= {at: line[at] for at in own}
        about = {Role.DATE if at in dates else Role.GAME: cell for at, cell in carried.items()}
        about |= {mapping.roles[at]: line[at] for at in details if line[at].text}
        key = (cell.hole or plain(cell.text).casefold() for _, cell in sorted(carried.items()))
        yield _Keyed(line, label, tuple(key), about)


def _from_wide(table: Table, mapping: Mapping, lines: list[_Keyed]) -> list[Card]:
    columns, is_result = mapping.having(Role.PLAYER), mapping.lines == "games"
    players: dict[object, Player] = {n: Player(mapping.names[n], table.heading[n]) for n in columns}
    # Holes that each have a date of their own, and no number, are still one game.
    has_games = Role.HOLE in mapping.roles or len({each.key for each in lines}) < len(lines)
    cards: list[Card] = []
    latest: dict[object, Card] = {}
    for line, label, key, about in lines:
        total = next(iter(mapping.pick(line, Role.TOTAL)), None)
        entry = Entry(None if is_result else label, {at: line[at] for at in columns}, total)
        card = latest.get(key * has_games)
        if not card and cards and _goes_on(cards[-1], entry):
            card = cards[-1]
        if not card or is_result or _begins_again(card, entry):
            cards.append(card := Card(players=players))
        latest[key * has_games], card.about = card, about | card.about
        card.entries.append(entry)
    return cards


def _goes_on(card: Card, entry: Entry) -> bool:
    """A game may be finished on another day."""
    is_next = entry.hole == (card.entries[-1].hole or 0) + 1 and entry.hole != 1
    return is_next or entry.kind in (Kind.PLAYOFF, *SUMS)


def _begins_again(card: Card, entry: Entry) -> bool:
    """Only hole 1 coming round again begins a game. Any other repeat is refused by its cell."""
    if entry.kind is Kind.START:
        return card.entries[-1].kind is Kind.TOTAL
    return entry.hole == 1 and any(each.hole == 1 for each in card.of(Kind.HOLE)[:-1])


def _from_long(table: Table, mapping: Mapping, lines: list[_Keyed]) -> list[Card]:
    players, columns = _players(table, mapping, lines), _labels(table, mapping)
    blocks, is_result = _blocks(table, mapping, lines, players), mapping.lines == "games"
    is_dated = is_result and has(mapping.pick(table.heading, Role.SCORE), Kind.DATE)
    is_listed = not is_result and len(mapping.having(Role.SCORE, Role.TOTAL)) == 1
    cards: list[Card] = []
    latest: dict[object, tuple[Card, dict[object, Entry]]] = {}
    for (line, own_label, key, about), player, block in zip(lines, players, blocks, strict=True):
        who = name_key(player.name)
        for at, label in columns.items():
            card, entries = latest.get(game := (key, block, at * is_result)) or (None, {})
            slot: object = at
            if is_listed and Role.HOLE in mapping.roles:
                label, slot = own_label, own_label and (own_label.hole or own_label.text.casefold())
            elif is_listed and not label:
                slot = sum(who in entry.cells for entry in entries.values())
            if not card or (slot in entries and who in entries[slot].cells):
                cards.append(card := Card({Role.DATE: table.heading[at]} if is_dated else {}))
                latest[game] = card, (entries := {})
            if who not in card.players:
                card.players[who], card.about = player, about | card.about
            if slot not in entries:
                card.entries.append(entries.setdefault(slot, Entry(label, {})))
            entries[slot].cells[who] = line[at]
    return cards


def _labels(table: Table, mapping: Mapping) -> dict[int, Cell | None]:
    """What each column of points is for. Holes that are not all numbered are taken in order."""
    labels: dict[int, Cell | None] = dict.fromkeys(mapping.having(Role.SCORE))
    if mapping.lines == "games":
        return labels
    if all(table.heading[at].hole for at in labels) and Role.HOLE not in mapping.roles:
        labels = {at: table.heading[at] for at in labels}
    for at in mapping.having(Role.START, Role.TOTAL, Role.PLAYOFF):
        heading, role = table.heading[at], mapping.roles[at]
        is_sum = role is Role.TOTAL and heading.kind in SUMS
        labels[at] = heading if is_sum else heading.holding(role.title())
    return dict(sorted(labels.items()))


def _players(table: Table, mapping: Mapping, lines: list[_Keyed]) -> list[Player]:
    """Several columns make one name, the surname last. A full stop that slipped in is dropped."""
    parts, players = mapping.having(Role.NAME), []
    parts.sort(key=lambda at: table.heading[at].kind is Kind.SURNAME_HEADING)
    for line, *_ in lines:
        if not (name := " ".join(read_name(line[at].text) for at in parts if line[at].text)):
            raise CellError(line[parts[0]], _NO_NAME)
        team = "".join(cell.text for cell in mapping.pick(line, Role.TEAM))
        players.append(Player(name, line[parts[0]], team))
    slips = set() if mapping.literal else {f"{each.name}." for each in players}
    return [each._replace(name=each.name[:-1]) if each.name in slips else each for each in players]


def _blocks(table: Table, mapping: Mapping, lines: list[_Keyed], names: list[Player]) -> list[int]:
    """Which block each line is in, where blank rows are all that parts one game from the next."""
    rows = [line[0].row for line in table.lines]
    gaps = accumulate((after > before + 1 for before, after in pairwise(rows)), initial=0)
    by_row = dict(zip(rows, gaps, strict=False))
    blocks = [by_row[each.line[0].row] for each in lines]
    has_games = len({player.name for player in names}) < len(names) or Role.DATE in mapping.roles
    is_parted = not mapping.having(Role.GAME, Role.HOLE) and 1 not in Counter(blocks).values()
    return blocks if has_games and is_parted else [0] * len(lines)
