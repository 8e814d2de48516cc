"""What a table's numbers mean: games or holes, running totals, a dash and a zero."""

import re
from dataclasses import replace
from itertools import pairwise
from statistics import median

from scorekeeper.files.sheets.cards import Card, label_of
from scorekeeper.files.sheets.cell_values import MARKS, SUMS, Kind
from scorekeeper.files.sheets.cells import Cell, Line, filled, has
from scorekeeper.files.sheets.guess.doubts import SMALL, sum_of
from scorekeeper.files.sheets.guess.roles import counts_holes
from scorekeeper.files.sheets.mapping import KEYS, Mapping, Role, Table
from scorekeeper.files.sheets.questions import DASH, LINES, SCORES, ZERO, Answers
from scorekeeper.golf.limits import MAX_HOLES
from scorekeeper.text.language import _, lazy

# Points for each card of a hand: a hole's usual score is under the first, a game's over the second.
_LIKE_A_HOLE, _LIKE_A_GAME = 4, 6
_RARE_HAND = 50
_RISING = lazy("{cell} could be one score or a running total, as the numbers keep rising.")

Runs = list[list[Cell]]
"""Each player's scores, in order."""


def with_lines(table: Table, mapping: Mapping, hand: int, answers: Answers) -> Mapping:
    """Whether each score is a game's or a hole's. `hand` is how many cards a player holds."""
    if (answers.choice(LINES) or _lines(table, mapping, hand, answers)) == "games":
        return replace(mapping, lines="games")
    for at in mapping.having(Role.GAME) if not mapping.having(Role.NAME, Role.HOLE) else ():
        cells = filled(line[at] for line in table.kept(mapping))
        is_run = counts_holes(cells) and [cell.text for cell in cells[:2]].count(cells[0].text) == 1
        if is_run and f"role{at}" not in answers.chosen:
            return mapping.with_role(at, Role.HOLE)  # Some call each hole a game.
    return mapping


def _lines(table: Table, mapping: Mapping, hand: int, answers: Answers) -> str:
    columns, tops = mapping.having(Role.PLAYER, Role.SCORE), mapping.pick(table.heading, Role.SCORE)
    every = [line for line in table.kept(mapping) if any(line[at].text for at in columns)]
    labelled = ((line, label_of(line, mapping)) for line in every)
    lines = [line for line, label in labelled if not label or label.kind not in (Kind.START, *SUMS)]
    cells = [line[at] for line in lines for at in columns if line[at].is_score]
    is_told = all(f"role{at}" in answers.chosen for at in columns)
    has_holes = Role.HOLE in mapping.roles and (is_told or not mapping.is_wide)
    if has_holes or not cells or has(cells, Kind.CARDS):
        return "holes"
    if len(columns) == 1 and has(tops, Kind.TEXT) and not is_told:
        return answers.to(
            LINES, _("{cell} could be a whole game or one hole.", cell=tops[0]), "games"
        )
    if len(columns) == 1:
        return "holes" if has(tops, Kind.HOLE, Kind.NUMBER) else "games"
    # The holes' numbers, and each list of dates or games, have their heading first.
    if mapping.is_wide:
        down = list(zip(table.heading, *lines, strict=True))
        runs, keys = [[*down[at][1:]] for at in columns], [down[n] for n in mapping.having(*KEYS)]
        labels = sum((down[at] for at in mapping.having(Role.HOLE)), ())
    else:
        runs = [[line[at] for at in columns] for line in lines]
        keys, labels = ([(tops[0], *tops)], ()) if has(tops, Kind.DATE, Kind.GAME) else ([], tops)
    different = {*zip(*([cell.text for cell in key[1:]] for key in keys), strict=True)}
    if is_told and (len(different) == len(runs[0]) or not mapping.is_wide):
        return "games" if keys else "holes"
    usual = median(cell.number or 0 for cell in cells) / hand
    if found := _by_size(runs, labels, keys, usual > _LIKE_A_GAME):
        return found
    has_totals = len(lines) < len(every) or (Role.TOTAL in mapping.roles and not mapping.is_wide)
    as_holes = len(runs[0]) <= MAX_HOLES and usual <= (_LIKE_A_GAME if has_totals else _LIKE_A_HOLE)
    cause = _("The line through {cell} could be a whole game or one hole.", cell=cells[0])
    return answers.to(LINES, cause, "holes" if as_holes else "games", as_holes)


def _by_size(runs: Runs, labels: Line, keys: list[Line], is_high: bool) -> str | None:
    """None if the labels say one thing and the size of the scores another."""
    if re.search("(?i)hole|hand|deal", " ".join(cell.text for cell in filled(labels)[:2])):
        return "holes"
    half = len(runs[0]) / 2
    is_keyed = not labels and any(len(filled(key[1:])) > half for key in keys)
    # Different dates or weeks part games. "Game" does not, since some call each hole a game.
    others = (filled(key[1:]) for key in keys if not key[0].text.lower().startswith("game"))
    parts = any(len({cell.text for cell in key}) > max(1, half) for key in others)
    if is_keyed + parts + is_high > 1:
        return "games"
    return None if is_keyed or (is_high and not _keeps_rising(runs, 0.75)) else "holes"


def with_meanings(mapping: Mapping, cards: list[Card], answers: Answers) -> Mapping:
    is_result = mapping.lines == "games"
    by_player: dict[object, list[Cell]] = {}
    for number, card in enumerate(cards):
        for who, cell in (each for entry in card.of(Kind.HOLE) for each in entry.cells.items()):
            by_player.setdefault((is_result or number, who), []).append(cell)
    runs = list(by_player.values())
    dash, zero = _dash(cards, runs, is_result, answers), _zero(runs * is_result, answers)
    scores = _scores(cards, runs, is_result, answers)
    dash, zero = answers.choice(DASH) or dash, answers.choice(ZERO) or zero
    return replace(mapping, dash=dash, zero=zero, scores=answers.choice(SCORES) or scores)


def _dash(cards: list[Card], runs: Runs, is_result: bool, answers: Answers) -> str:
    if not (dashes := [cell for run in runs for cell in run if cell.kind is Kind.DASH]):
        return "absent"
    shapes = ((run, "".join("x-"[cell.kind is Kind.DASH] for cell in run)) for run in runs)
    between = [run[shape.index("x-") + 1] for run, shape in shapes if "-" in shape.strip("-")]
    # Too few would be left to play a hole.
    holes = (entry.cells.values() for card in cards for entry in card.of(Kind.HOLE))
    needed = any(sum(cell.kind not in MARKS for cell in cells) == 1 for cells in holes)
    # Whoever writes 0 for nothing does not also write a dash for it.
    entries = (entry for card in cards for entry in card.entries)
    has_zeros = any(entry.kind is Kind.START or 0 in entry.numbers.values() for entry in entries)
    likely = "zero" if needed or (between and not is_result and not has_zeros) else "absent"
    is_plain = not (between or is_result or len(cards) > 1)
    if is_plain and (needed or has_zeros):
        return answers.offered(DASH) or likely
    cause = _("{cell} could be a score of 0 or a missing hand.", cell=(between or dashes)[0])
    return answers.to(DASH, cause, likely, is_plain)


def _zero(runs: Runs, answers: Answers) -> str:
    zero = next((cell for run in runs for cell in run if cell.number == 0), None)
    if not zero or min((n for run in runs for c in run if (n := c.number)), default=0) <= SMALL:
        return "score"
    cause = _("{cell} could be a final score, or someone who was away.", cell=zero)
    return answers.to(ZERO, cause, "absent")


def _scores(cards: list[Card], runs: Runs, is_result: bool, answers: Answers) -> str:
    totalled = ((card, total) for card in cards for total in card.of(Kind.TOTAL)[-1:])
    add_up = any(
        total.numbers == sum_of(card.of(Kind.HOLE, Kind.START)) for card, total in totalled
    )
    if add_up or not _keeps_rising(runs, 1 if is_result else 0.75):
        return "own"
    highest = max((cell for run in runs for cell in run), key=lambda cell: cell.number or 0)
    is_low = (highest.number or 0) <= _RARE_HAND and len(cards) == 1
    likely = "own" if is_low or is_result else "running"
    return answers.to(SCORES, _RISING.given(cell=highest), likely, is_low)


def _keeps_rising(players: Runs, share: float) -> bool:
    """Whether that share of each player's numbers is above the one before, or none is below it."""
    runs = [[n for cell in cells if (n := cell.number) is not None] for cells in players]
    steps = [after - before for run in runs for before, after in pairwise(run)]
    rises = sum(step > 0 for step in steps)
    never_falls = share < 1 and 3 * rises >= len(steps) and min(steps, default=0) >= 0
    is_long = len(steps) >= 3 * sum(map(bool, runs)) > 0
    return is_long and (rises >= share * len(steps) or never_falls)
