"""Whether a mapping's columns can be scored, and whether any that was guessed could be wrong."""

from collections import Counter
from statistics import median

from scorekeeper.files.sheets.cell_values import Kind
from scorekeeper.files.sheets.cells import Line, filled, has
from scorekeeper.files.sheets.guess.roles import counts_holes
from scorekeeper.files.sheets.mapping import KEYS, POINTS, Mapping, Role, Table, can_score
from scorekeeper.files.sheets.questions import IS_A_PLAYER, Answers, NoScoresError
from scorekeeper.golf.errors import GolfError
from scorekeeper.text.language import _, lazy, sentences

_GAME_SIZED = 25
_HOLE_OR_SCORE = lazy("{cell} could be a hole’s number or a score for {heading}.")
_NOBODYS = lazy("{cell} belongs to nobody: there is no name in {heading}.")
_NO_TABLE = lazy(
    "No table of scores was found. It needs a column for each of two or more players, or else a "
    "column of names and one of scores."
)
_NAME_THE_COLUMNS = lazy(
    "Say what each column holds on the import page, or with “columns” in the request."
)


def check_columns(table: Table, mapping: Mapping, answers: Answers) -> Mapping:
    """Raises the doubts about columns whose roles were guessed."""
    if not can_score(mapping.roles):
        how = _("Say what each column holds.") if answers.asking else _NAME_THE_COLUMNS
        is_card = {Role.HOLE, Role.PLAYER} <= {*mapping.roles}
        raise (GolfError if is_card else NoScoresError)(sentences(_NO_TABLE, how))
    lines = [n for n in table.kept(mapping) if any(c.is_score for c in mapping.pick(n, *POINTS))]
    columns = {at: filled(line[at] for line in lines) for at in range(len(table.heading))}
    for at in (at for at in columns if columns[at] and f"role{at}" not in answers.chosen):
        heading, role, cells = table.heading[at], mapping.roles[at], columns[at]
        is_first = role is Role.PLAYER and at == mapping.having(role)[0]
        is_run = is_first and cells[1:] and cells[0].hole == 1 and counts_holes(cells)
        if is_run and Role.HOLE not in mapping.roles:
            cause = _HOLE_OR_SCORE.given(cell=cells[0], heading=heading)
            if not answers.counts(heading, IS_A_PLAYER, cause):
                mapping = mapping.with_role(at, Role.HOLE)
        # Under "Round", words may be the holes, or the players beside holes that are words.
        is_corner = heading.kind is Kind.HOLE_HEADING and not mapping.having(Role.NAME, *KEYS)
        is_vague = is_corner or heading.kind in (Kind.BLANK, Kind.TEXT)
        is_unknown = is_vague and role in (Role.SKIP, Role.NAME)
        if is_unknown and not answers.asking and (risk := _risk(table, mapping, lines, at)):
            raise GolfError(sentences(risk, _NAME_THE_COLUMNS))
    return mapping


def _risk(table: Table, mapping: Mapping, lines: list[Line], at: int) -> str | None:
    """Why leaving out this column, or taking it for the names, could be wrong."""
    heading, cells = table.heading[at], filled(line[at] for line in lines)
    scores = mapping.having(Role.PLAYER, Role.SCORE)
    if mapping.roles[at] is Role.NAME:
        others = [cell for cell in filled(table.heading) if cell is not heading]
        if heading.text and 0 < len(others) < 4 and all(cell.is_score for cell in others):
            return _HOLE_OR_SCORE.given(cell=others[0], heading=heading)
    elif not has(cells, Kind.NUMBER, Kind.CARDS):
        if at < scores[0] and not mapping.having(Role.NAME, Role.HOLE, *KEYS, Role.TITLE):
            return _("{cell} could be a player or a hole.", cell=cells[0])
        if _are_names(mapping, lines, at):
            return _("{heading} could say who played together.", heading=heading)
    elif not mapping.is_wide:
        parts = (mapping.pick(line, Role.START, Role.SCORE) for line in lines)
        sums = [sum(cell.number or 0 for cell in part) for part in parts]
        is_plain = len(scores) == 1 and (Role.HOLE in mapping.roles or median(sums) >= _GAME_SIZED)
        if not is_plain and sums != [line[at].number for line in lines]:
            return _("{heading} could be a hole, or something else.", heading=heading)
    elif not heading.text and {*mapping.roles[max(at - 1, 0) : at + 2]} != {Role.SKIP}:
        return _NOBODYS.given(cell=cells[0], heading=heading)
    return None


def _are_names(mapping: Mapping, lines: list[Line], at: int) -> bool:
    """Whether these words are each line's opponent, or come once under every date as names do."""
    by = Role.DATE if mapping.is_wide else Role.NAME
    pairs = [(cell.text, line[at].text) for line in lines for cell in mapping.pick(line, by)[:1]]
    counts, words = Counter(own for own, _ in pairs), {word for _, word in pairs}
    if not mapping.is_wide:
        return words <= counts.keys() and all(own != word for own, word in pairs)
    recur = len(words) < len(pairs) == len({*pairs}) and not words & {"", *mapping.names}
    return recur and min(counts.values()) > 1 and Role.HOLE not in mapping.roles
