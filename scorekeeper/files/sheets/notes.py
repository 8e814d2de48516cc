"""What a person is told about how a sheet was read. Nothing is left out without a word here."""

from collections.abc import Iterator, Sequence
from itertools import chain

from scorekeeper.files.sheets.cell_values import Kind
from scorekeeper.files.sheets.cells import Cell, filled, first_filled, has
from scorekeeper.files.sheets.mapping import Role
from scorekeeper.files.sheets.reading import Reading
from scorekeeper.golf.errors import quoted
from scorekeeper.golf.game.model import Game
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.text.language import _, lazy, listing, ngettext

_MOST_LISTED = 8
_ENCODING = lazy("The text was taken to be {encoding}. If a name looks wrong, change the encoding.")
_LEFT_OUT = lazy("Left out, as not scores: what begins at {cells}.")
_LEFT_OUT_OF = lazy("Left out of {tab}, as not scores: what begins at {cells}.")


def on_encoding(encoding: str) -> Iterator[str]:
    if not encoding.startswith(("utf", "ascii")):
        yield _ENCODING.given(encoding=encoding)


def on_tables(tables: list[Reading], tabs: dict[str, bool]) -> Iterator[str]:
    left_out: dict[str | None, list[Cell]] = {}
    for read in tables:
        left_out.setdefault(read.tab, []).extend(_left_out(read))
    scored = {read.tab for read in tables if read.games}
    for tab in [tab for tab, cells in left_out.items() if cells and tab in scored][:_MOST_LISTED]:
        cells = _some(sorted(left_out[tab], key=lambda cell: (cell.row, cell.column)))
        yield (_LEFT_OUT_OF if tab else _LEFT_OUT).given(tab=quoted(tab or "", 31), cells=cells)
    if idle := [quoted(tab, 31) for tab in tabs if tab not in scored]:
        yield _("Tabs that gave no games: {tabs}.", tabs=_some(idle, 30))
    if any(read.mapping.scores == "running" for read in tables):
        yield _("The numbers were read as running totals.")
    [first, *others] = [read for read in tables if read.games]
    has_totals = first.mapping.having(Role.TOTAL) or has(chain(*first.table.lines), Kind.TOTAL)
    if not others and len(first.games) == 1 and not first.games[0].result and not has_totals:
        yield _("The sheet has no totals to check against, so see that its last scores are here.")


def _left_out(read: Reading) -> Iterator[Cell]:
    """The first cell of each title, line and column that is in no game."""
    if not read.games:
        yield first_filled(read.rows[0])
        return
    table, seated = read.table, {seat.name for game in read.games for seat in game.seats.values()}
    yield from map(first_filled, [*table.titles, *read.unused])
    unread = (Role.SKIP, Role.HOLES if read.mapping.lines == "holes" else Role.TOTAL)
    for at, (role, name) in enumerate(zip(read.mapping.roles, read.mapping.names, strict=True)):
        if role in unread or (role is Role.PLAYER and " ".join(name.split()) not in seated):
            yield from filled((table.heading[at], *(line[at] for line in table.lines)))[:1]


def on_games(games: list[Game], rules: Rules) -> Iterator[str]:
    if results := sum(game.result for game in games):
        yield ngettext(
            "Final scores only, with no holes: {count:,} game.",
            "Final scores only, with no holes: {count:,} games.",
            results,
        )
    if unfinished := sum(not game.result and _lacks_a_hand(game) for game in games):
        yield ngettext(
            "Unfinished, with a hand missing: {count:,} game.",
            "Unfinished, with a hand missing: {count:,} games.",
            unfinished,
        )
    if cards := sum(hand.cards is not None for game in games for hand in game.hands.values()):
        yield ngettext(
            "The chosen rules scored the cards of {count:,} hand.",
            "The chosen rules scored the cards of {count:,} hands.",
            cards,
        )
    if results < len(games) and (rules.asks_knock or rules.resets or rules.target):
        yield _("Scores are added up as they are written: no knock, drop or target changes them.")


def _lacks_a_hand(game: Game) -> bool:
    due = sum((seat.last_hole or game.holes) - seat.first_hole + 1 for seat in game.seats.values())
    return len(game.hands) < due


def _some(items: Sequence[object], most: int = _MOST_LISTED) -> str:
    more = len(items) - most
    rest = [ngettext("{count:,} more", "{count:,} more", more)] if more > 0 else []
    return listing([*items[:most], *rest])
