"""Games, holes and players whose numbers suggest something else: averages, a total, a pot."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from statistics import fmean, median

from scorekeeper.files.sheets.cards import Card, Entry, Numbers
from scorekeeper.files.sheets.cell_values import MARKS, Kind
from scorekeeper.files.sheets.cells import Cell, filled
from scorekeeper.files.sheets.dates import date_in, stored_date
from scorekeeper.files.sheets.mapping import KEYS, Mapping, Role, Table
from scorekeeper.files.sheets.questions import IS_A_PLAYER, WORDED, ZERO, Answers
from scorekeeper.text.language import Lazy, _, lazy

SMALL = 15
"""No game of Golf is usually won with less."""
_WORKINGS: dict[Lazy, Callable[[list[int]], float]] = {
    lazy("The numbers of {cell} are always the lowest of the others’."): min,
    lazy("The numbers of {cell} are always the highest of the others’."): max,
    lazy("The numbers of {cell} are always the sum of the others’."): sum,
    lazy("The numbers of {cell} are always the spread of the others’."): lambda n: max(n) - min(n),
}
_FAR_LOWER = lazy("The numbers of {cell} are far lower than the others’.")
_FOOTER = lazy("The line through {cell} has no date. It could be a game, or sum up the others.")
_NOTE = lazy("{cell} could be a note or a player with one score.")


def without_oddities(
    table: Table, mapping: Mapping, cards: list[Card], answers: Answers
) -> Mapping:
    """Each is a doubt, and what is answered "no" is left out."""
    if mapping.lines == "games":
        odd = dict(_odd_games(cards, answers))
        entries = [cell for entry in odd.values() for cell in entry.cells.values()]
        games = [card for at, card in enumerate(cards) if at not in odd]
        is_told = any(f"role{at}" in answers.chosen for at in mapping.having(Role.NAME))
        players = [] if is_told else [*_odd_players(games, answers)]
    else:
        entries = [cell for card in cards for cell in _unlabelled_total(card, answers)]
        is_down = mapping.is_wide == table.turned
        players = [cell for card in cards[-1:] * is_down for cell in _notes(card, answers)]
    across, down = (players, entries) if mapping.is_wide else (entries, players)
    if len(mapping.having(Role.SCORE)) == 1:
        across, down = [], across + down
    columns = {at for at in map(table.column_of, across) if f"role{at}" not in answers.chosen}
    lines = {n for n in map(table.number, down) if f"row{n}" not in answers.chosen}
    roles = tuple(Role.SKIP if at in columns else role for at, role in enumerate(mapping.roles))
    return replace(mapping, roles=roles, left_out=mapping.left_out | lines)


def sum_of(entries: Iterable[Entry]) -> Numbers:
    return {who: sum(run) for who, run in _runs(entry.numbers for entry in entries).items()}


def _runs(games: Iterable[Numbers]) -> dict[object, list[int]]:
    runs: dict[object, list[int]] = {}
    for who, number in (each for game in games for each in game.items()):
        runs.setdefault(who, []).append(number)
    return runs


def _odd_games(cards: list[Card], answers: Answers) -> Iterator[tuple[int, Entry]]:
    """The results that are sums, averages or weeks still to come."""
    totals = [card.entries[0].numbers for card in cards]
    dates = {at: card.about[Role.DATE] for at, card in enumerate(cards) if Role.DATE in card.about}
    dated = {at for at, cell in dates.items() if date_in(cell.text, True) or stored_date(cell.text)}
    last_labelled = max((at for at, c in enumerate(cards) if _is_labelled(c)), default=len(cards))
    last_scored = max((at for at, own in enumerate(totals) if any(own.values())), default=-1)
    zero_is_odd = min((n for own in totals for n in own.values() if n), default=0) > SMALL
    sums, sums_up = {*_sums(cards, totals)}, _footers(totals[: last_labelled + 1])
    has_footers = any(totals[at] and sums_up(totals[at]) for at in dates.keys() - dated)
    for at, own in ((at, own) for at, own in enumerate(totals) if own):
        entry, is_game = cards[at].entries[0], True
        if at in sums:
            is_game = False
        elif not any(own.values()) and (zero_is_odd or at > last_scored):
            is_game = answers.offered(ZERO) == "score"
        elif dated and at in dates and at not in dated and dates[at].kind not in MARKS:
            cause = _("{cell} has scores, and words in place of a date.", cell=dates[at])
            is_game = answers.to(WORDED, cause, "skip" if has_footers else "games") == "games"
        elif at > last_labelled:
            cell, rows = entry.where, {each.row for each in entry.cells.values()}
            is_apart = len(rows) == 1 and cell.row > cards[at - 1].entries[0].where.row + 1
            if (is_footer := sums_up(own)) or is_apart:
                asked = lazy("Is {what} in a game?")
                is_game = answers.counts(cell, asked, _FOOTER.given(cell=cell), not is_footer)
        if not is_game:
            yield at, entry


def _sums(cards: list[Card], totals: list[Numbers]) -> Iterator[int]:
    """The unlabelled results that add up all those above, or those since the last sum."""
    ever, lately, count = Counter[object](), Counter[object](), 0
    for at, own in enumerate({who: n for who, n in each.items() if n} for each in totals):
        adds_up = own in (ever, lately) if count > 1 else own == ever != lately
        if own and adds_up and not _is_labelled(cards[at]):
            lately, count = Counter(), 0
            yield at
        elif own:
            ever.update(own)
            lately.update(own)
            count += 1


def _is_labelled(card: Card) -> bool:
    """Whether it has a date or a number of its own, and not only the one above it."""
    score = next(iter(card.entries[0].cells.values()))
    labels = (card.about[role] for role in KEYS if role in card.about)
    own = (cell for cell in labels if cell.row == score.row or cell.column == score.column)
    return any(cell.kind in (Kind.DATE, Kind.NUMBER, Kind.GAME) for cell in own)


def _footers(games: list[Numbers]) -> Callable[[Numbers], bool]:
    """A test of whether a line looks like these games' averages, bests or wins."""
    runs = _runs(games)
    ways = [{who: way(run) for who, run in runs.items()} for way in (*_WORKINGS.values(), fmean)]
    wins = min(SMALL, max(ways[-1].values(), default=0) / 4)

    def sums_up(own: Numbers) -> bool:
        follows = any(all(abs(n - way.get(who, 0)) < 1 for who, n in own.items()) for way in ways)
        return (follows and any(each != own for each in games)) or max(own.values()) <= wins

    return sums_up


def _odd_players(cards: list[Card], answers: Answers) -> Iterator[Cell]:
    """The cells of each "player" whose numbers follow from the others', or are far below them."""
    totals = [card.entries[0].numbers for card in cards]
    played = _runs(dict.fromkeys(game, at) for at, game in enumerate(totals))
    usual = {who: median(run) for who, run in _runs(totals).items()}
    small = min([SMALL, *(n / 4 for n in sorted(usual.values())[-2:])])
    # From the last, since a player who always wins is also always the "Lowest" beside them.
    for who, games in reversed(played.items()):
        is_small = len(played) > 2 and len(games) > 1 and usual[who] <= small
        cause = _working([totals[at] for at in games], who) or (is_small and _FAR_LOWER)
        name = cards[games[0]].players[who].cell
        is_odd = cause and f"role{who}" not in answers.chosen
        if cause and is_odd and not answers.counts(name, IS_A_PLAYER, cause.given(cell=name)):
            for at in games:
                del totals[at][who]
                yield cards[at].entries[0].cells[who]


def _working(games: list[Numbers], who: object) -> Lazy | None:
    pairs = [(game[who], [n for other, n in game.items() if other != who]) for game in games]
    if len({own for own, _ in pairs}) < 2 or min(len(others) for _, others in pairs) < 2:
        return None
    fits = (cause for cause, way in _WORKINGS.items() if all(way(rest) == n for n, rest in pairs))
    return next(fits, None)


def _unlabelled_total(card: Card, answers: Answers) -> Iterable[Cell]:
    """The cells of a last line that has no hole's number, and adds up those before it."""
    entries = card.of(Kind.HOLE, Kind.START)
    every = [cell for entry in entries for cell in filled(entry.cells.values())]
    if all(cell.number == 0 for cell in every) and not any(entry.label for entry in entries):
        return every  # The sums of a card that is still blank.
    if len(entries) < 3 or entries[-1].hole:
        return ()
    *before, last = entries
    sums, cells = sum_of(before), filled(last.cells.values())
    agree = [cell for who, cell in last.cells.items() if cell.number == sums.get(who, 0)]
    is_long = len(before) > 2
    if not any(cell.number for cell in agree) or len(agree) < len(cells) / (2 if is_long else 1):
        return ()
    cause = _("{cell} could be a hole’s score or the total of the scores before it.", cell=agree[0])
    is_clear = len(agree) == len(cells) and (is_long or last.label or before[0].label)
    is_hole = not is_clear and answers.counts(agree[0], lazy("Is {what} a hole’s score?"), cause)
    return () if is_hole else cells


def _notes(card: Card, answers: Answers) -> Iterator[Cell]:
    """With players down the side, a note such as "Sheet, 3" looks like a first hole."""
    entries = (entry for entry in card.of(Kind.HOLE) if entry.label)
    holes = [{who for who, cell in entry.cells.items() if cell.text} for entry in entries]
    for who in holes[0].difference(*holes[1:]) if sum(map(bool, holes)) > 2 else ():
        if not answers.counts(name := card.players[who].cell, IS_A_PLAYER, _NOTE.given(cell=name)):
            yield name
