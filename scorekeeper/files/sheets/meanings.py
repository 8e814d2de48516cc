"""Guesses what a table's numbers mean: games or holes, running totals, a dash and a zero."""

import re
from dataclasses import replace
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from scorekeeper.files.sheets.cards import Card, label_of
from scorekeeper.files.sheets.cell_values import MARKS, SUMS, Kind
from scorekeeper.files.sheets.cells import Cell, Line, filled, has
from scorekeeper.files.sheets.doubts import SMALL, numbers_of, runs_of
from scorekeeper.files.sheets.mapping import KEYS, Mapping, Role, Table
from scorekeeper.files.sheets.questions import DASH, LINES, SCORES, ZERO, Answers
from scorekeeper.files.sheets.roles import counts_holes
from scorekeeper.golf.limits import MAX_HOLES
from scorekeeper.text.language import _

# Points for each card of a hand: a hole's usual score is under the first, a game's over the second.
_LIKE_A_HOLE, _LIKE_A_GAME = 4, 6
_RARE_HAND = 50

Runs = list[list[Cell]]
"""Each player's scores, in order."""


def with_lines(table: Table, mapping: Mapping, hand: int, answers: Answers) -> Mapping:
    """Whether each score is a game's or a hole's. `hand` is how many cards a player holds."""
    chosen = answers.choice(LINES)
    if chosen == "games" or (not chosen and _are_games(table, mapping, hand, answers)):
        return replace(mapping, lines="games")
    if not mapping.is_wide or Role.HOLE in mapping.roles:
        return mapping
    for at in mapping.having(Role.GAME):
        cells = filled(line[at] for line in table.kept(mapping))
        is_run = counts_holes(cells) and [cell.text for cell in cells[:2]].count(cells[0].text) == 1
        if is_run and f"role{at}" not in answers.chosen:
            return mapping.with_role(at, Role.HOLE)  # Some call each hole a game.
    return mapping


def _are_games(table: Table, mapping: Mapping, hand: int, answers: Answers) -> bool:
    columns, has_holes = mapping.having(Role.PLAYER, Role.SCORE), Role.HOLE in mapping.roles
    lines = [line for line in table.kept(mapping) if any(line[at].text for at in columns)]
    cells = [line[at] for line in lines for at in columns if line[at].is_score]
    is_told = all(f"role{at}" in answers.chosen for at in columns)
    if not cells or has(cells, Kind.CARDS) or (has_holes and (is_told or not mapping.is_wide)):
        return False
    if mapping.is_wide:
        layout = _down(table, mapping, lines)
        if is_told and layout.keys and len(layout.different) == len(layout.runs[0]):
            return True
        return _by_size(layout, hand, answers)
    tops = mapping.pick(table.heading, Role.SCORE)
    if len(columns) == 1 and has(tops, Kind.TEXT) and not is_told:
        return (
            answers.to(LINES, _("{cell} could be a whole game or one hole.", cell=tops[0]), "games")
            == "games"
        )
    if len(columns) == 1:
        return not has(tops, Kind.HOLE, Kind.NUMBER)
    keys = [(tops[0], *tops)] if has(tops, Kind.DATE, Kind.GAME) else []
    runs = [[line[at] for at in columns] for line in lines]
    layout = _Layout(runs, () if keys else tops, keys, Role.TOTAL in mapping.roles)
    return bool(keys) if is_told else _by_size(layout, hand, answers)


class _Layout(NamedTuple):
    runs: Runs
    labels: Line
    """What may be the holes' numbers."""
    keys: list[Line]
    """Each list of dates or games, with its heading first."""
    has_totals: bool

    @property
    def different(self) -> set[tuple[str, ...]]:
        return {*zip(*([cell.text for cell in key[1:]] for key in self.keys), strict=True)}


def _down(table: Table, mapping: Mapping, every: list[Line]) -> _Layout:
    labelled = ((line, label_of(line, mapping)) for line in every)
    lines = [line for line, label in labelled if not label or label.kind not in (Kind.START, *SUMS)]
    columns = list(zip(table.heading, *lines, strict=True))
    runs = [list(columns[at][1:]) for at in mapping.having(Role.PLAYER)]
    labels = tuple(cell for at in mapping.having(Role.HOLE) for cell in columns[at])
    keys = [columns[at] for at in mapping.having(*KEYS)]
    return _Layout(runs, labels, keys, len(lines) < len(every))


def _by_size(layout: _Layout, hand: int, answers: Answers) -> bool:
    cells, count = [c for run in layout.runs for c in run if c.is_score], len(layout.runs[0])
    words = " ".join(cell.text.lower() for cell in filled(layout.labels)[:2])
    if not cells or re.search("hole|hand|deal", words):
        return False
    usual = median(cell.number or 0 for cell in cells) / hand
    is_high = usual > _LIKE_A_GAME
    keys = [filled(key[1:]) for key in layout.keys if 2 * len(filled(key[1:])) > count]
    # Different dates or weeks part games. "Game" does not, since some call each hole a game.
    others = (filled(key[1:]) for key in layout.keys if not key[0].text.lower().startswith("game"))
    parts = any(len({cell.text for cell in key}) > max(1, count / 2) for key in others)
    is_keyed = bool(keys) and not layout.labels
    if (parts and is_high) or (is_keyed and (parts or is_high)):
        return True
    if not is_keyed and (not is_high or _keeps_rising(layout.runs)):
        return False
    as_holes = count <= MAX_HOLES and usual <= (_LIKE_A_GAME if layout.has_totals else _LIKE_A_HOLE)
    cause = _("The line through {cell} could be a whole game or one hole.", cell=cells[0])
    return answers.to(LINES, cause, "holes" if as_holes else "games", as_holes) == "games"


def with_meanings(mapping: Mapping, cards: list[Card], answers: Answers) -> Mapping:
    is_result = mapping.lines == "games"
    by_player: dict[object, list[Cell]] = {}
    for number, card in enumerate(cards):
        for who, cell in (each for entry in card.of(Kind.HOLE) for each in entry.cells.items()):
            by_player.setdefault((is_result or number, who), []).append(cell)
    runs = list(by_player.values())
    dash, zero = _dash(cards, runs, is_result, answers), _zero(runs * is_result, answers)
    scores = _scores(cards, runs, is_result, answers)
    dash, zero, scores = (
        answers.choice(q) or guess for q, guess in ((DASH, dash), (ZERO, zero), (SCORES, scores))
    )
    return replace(mapping, dash=dash, zero=zero, scores=scores)


def _dash(cards: list[Card], runs: Runs, is_result: bool, answers: Answers) -> str:
    if not (dashes := [cell for run in runs for cell in run if cell.kind is Kind.DASH]):
        return "absent"
    shapes = ("".join("-" if cell.kind is Kind.DASH else "x" for cell in run) for run in runs)
    between = [
        run[s.index("x-") + 1] for run, s in zip(runs, shapes, strict=True) if "-" in s.strip("-")
    ]
    entries = [entry for card in cards for entry in card.entries]
    # Too few would be left to play a hole.
    needed = any(
        sum(c.kind not in MARKS for c in e.cells.values()) == 1
        for e in entries
        if e.kind is Kind.HOLE
    )
    # Whoever writes 0 for nothing does not also write a dash for it.
    has_zeros = any(e.kind is Kind.START or 0 in numbers_of(e).values() for e in entries)
    likely = "zero" if needed or (between and not is_result and not has_zeros) else "absent"
    is_plain = not (between or is_result or len(cards) > 1)
    if is_plain and (needed or has_zeros):
        return answers.offered(DASH) or likely
    cause = _("{cell} could be a score of 0 or a missing hand.", cell=(between or dashes)[0])
    return answers.to(DASH, cause, likely, is_plain)


def _zero(runs: Runs, answers: Answers) -> str:
    cells = [cell for run in runs for cell in run]
    zero = next((cell for cell in cells if cell.number == 0), None)
    if not zero or min(filter(None, (cell.number for cell in cells)), default=0) <= SMALL:
        return "score"
    return answers.to(
        ZERO, _("{cell} could be a final score, or someone who was away.", cell=zero), "absent"
    )


def _scores(cards: list[Card], runs: Runs, is_result: bool, answers: Answers) -> str:
    if any(map(_totals_agree, cards)) or not _keeps_rising(runs, 1 if is_result else 0.75):
        return "own"
    highest = max((cell for run in runs for cell in run), key=lambda cell: cell.number or 0)
    is_low = (highest.number or 0) <= _RARE_HAND and len(cards) == 1
    cause = _(
        "{cell} could be one score or a running total, as the numbers keep rising.", cell=highest
    )
    return answers.to(SCORES, cause, "own" if is_low or is_result else "running", is_low)


def _totals_agree(card: Card) -> bool:
    totals = [numbers_of(entry) for entry in card.of(Kind.TOTAL)]
    runs = runs_of(map(numbers_of, card.of(Kind.HOLE, Kind.START) if totals else ()))
    return bool(totals) and all(totals[-1].get(who) == sum(run) for who, run in runs.items())


def _keeps_rising(players: Runs, share: float = 0.75) -> bool:
    """Whether that share of each player's numbers is above the one before, or none is below it."""
    runs = [[n for cell in cells if (n := cell.number) is not None] for cells in players]
    steps = [after - before for run in runs for before, after in pairwise(run)]
    rises = sum(step > 0 for step in steps)
    never_falls = share < 1 and 3 * rises >= len(steps) and min(steps, default=0) >= 0
    is_long = len(steps) >= 3 * sum(map(bool, runs)) > 0
    return is_long and (rises >= share * len(steps) or never_falls)
