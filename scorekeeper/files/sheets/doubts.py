"""Games, holes and players whose numbers suggest something else: averages, a total, a pot.

Each is a doubt, and what is answered "no" is left out of the mapping.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from statistics import fmean, median

from scorekeeper.files.sheets.cards import Card, Entry
from scorekeeper.files.sheets.cell_values import MARKS, Kind
from scorekeeper.files.sheets.cells import Cell, filled
from scorekeeper.files.sheets.dates import date_in, stored_date
from scorekeeper.files.sheets.mapping import KEYS, Mapping, Role, Table
from scorekeeper.files.sheets.questions import IS_A_PLAYER, WORDED, ZERO, Answers
from scorekeeper.text.language import _, lazy

SMALL = 15
"""No game of Golf is usually won with less."""
_WORKINGS: dict[str, Callable[[list[int]], float]] = {
    "lowest": min,
    "highest": max,
    "sum": sum,
    "spread": lambda numbers: max(numbers) - min(numbers),
}
_ODDITIES = {
    "lowest": lazy("The numbers of {cell} are always the lowest of the others’."),
    "highest": lazy("The numbers of {cell} are always the highest of the others’."),
    "sum": lazy("The numbers of {cell} are always the sum of the others’."),
    "spread": lazy("The numbers of {cell} are always the spread of the others’."),
    None: lazy("The numbers of {cell} are far lower than the others’."),
}

Numbers = dict[object, int]


def without_oddities(
    table: Table, mapping: Mapping, cards: list[Card], answers: Answers
) -> Mapping:
    if mapping.lines == "games":
        games = list(_games(cards, answers))
        kept = set(map(id, games))
        entries = [
            c for card in cards if id(card) not in kept for c in card.entries[0].cells.values()
        ]
        is_told = any(f"role{at}" in answers.chosen for at in mapping.having(Role.NAME))
        players = [] if is_told else list(_odd_players(games, answers))
    else:
        entries = [cell for card in cards for cell in _unlabelled_total(card, answers)]
        players = (
            [] if mapping.is_wide or not cards else list(_notes_as_players(cards[-1], answers))
        )
    across, down = (players, entries) if mapping.is_wide else (entries, players)
    if len(mapping.having(Role.SCORE)) == 1:
        across, down = [], across + down
    columns = {at for at in map(table.column_of, across) if f"role{at}" not in answers.chosen}
    lines = {n for n in map(table.number, down) if f"row{n}" not in answers.chosen}
    roles = tuple(Role.SKIP if at in columns else role for at, role in enumerate(mapping.roles))
    return replace(mapping, roles=roles, left_out=mapping.left_out | lines)


def numbers_of(entry: Entry) -> Numbers:
    return {who: n for who, cell in entry.cells.items() if (n := cell.number) is not None}


def runs_of(games: Iterable[Numbers]) -> dict[object, list[int]]:
    runs: dict[object, list[int]] = {}
    for who, number in (each for game in games for each in game.items()):
        runs.setdefault(who, []).append(number)
    return runs


def _games(cards: list[Card], answers: Answers) -> Iterator[Card]:
    """The results that are games, and not sums, averages or weeks still to come."""
    totals = [numbers_of(card.entries[0]) for card in cards]
    dates = {at: card.about[Role.DATE] for at, card in enumerate(cards) if Role.DATE in card.about}
    dated = {at for at, cell in dates.items() if date_in(cell.text, True) or stored_date(cell.text)}
    last_labelled = max((at for at, c in enumerate(cards) if _is_labelled(c)), default=len(cards))
    last_scored = max((at for at, own in enumerate(totals) if any(own.values())), default=-1)
    zero_is_odd = min((n for own in totals for n in own.values() if n), default=0) > SMALL
    sums, sums_up = _sums(cards, totals), _footers(totals[: last_labelled + 1])
    for at, (card, own) in enumerate(zip(cards, totals, strict=True)):
        is_game, cell = at not in sums, card.entries[0].where
        if not (own and is_game):
            pass
        elif not any(own.values()) and (zero_is_odd or at > last_scored):
            is_game = answers.offered(ZERO) == "score"
        elif dated and at in dates and at not in dated and dates[at].kind not in MARKS:
            cause = _("{cell} has scores, and words in place of a date.", cell=dates[at])
            is_game = answers.to(WORDED, cause, "games") == "games"
        elif at > last_labelled:
            is_row = len({each.row for each in card.entries[0].cells.values()}) == 1
            is_apart = is_row and cell.row > cards[at - 1].entries[0].where.row + 1
            cause = _(
                "The line through {cell} has no date. It could be a game, or sum up the others.",
                cell=cell,
            )
            if (is_footer := sums_up(own)) or is_apart:
                is_game = answers.counts(cell, lazy("Is {what} in a game?"), cause, not is_footer)
        if is_game:
            yield card


def _sums(cards: list[Card], totals: list[Numbers]) -> set[int]:
    """The unlabelled results that add up all those above, or those since the last sum."""
    ever, lately, count, sums = Counter[object](), Counter[object](), 0, set()
    for at, (card, own) in enumerate(zip(cards, totals, strict=True)):
        scored = {who: n for who, n in own.items() if n}
        adds_up = scored in (ever, lately) if count > 1 else scored == ever != lately
        if scored and adds_up and not _is_labelled(card):
            lately, count = Counter(), 0
            sums.add(at)
        elif scored:
            ever.update(scored)
            lately.update(scored)
            count += 1
    return sums


def _is_labelled(card: Card) -> bool:
    """Whether it has a date or a number of its own, and not only the one above it."""
    score = next(iter(card.entries[0].cells.values()))
    labels = (card.about[role] for role in KEYS if role in card.about)
    own = (cell for cell in labels if cell.row == score.row or cell.column == score.column)
    return any(cell.kind in (Kind.DATE, Kind.NUMBER, Kind.GAME) for cell in own)


def _footers(games: list[Numbers]) -> Callable[[Numbers], bool]:
    """A test of whether a line looks like these games' averages, bests or wins."""
    runs = runs_of(games)
    ways = [{who: way(run) for who, run in runs.items()} for way in (*_WORKINGS.values(), fmean)]
    wins = min(SMALL, max(ways[-1].values(), default=0) / 4)

    def sums_up(own: Numbers) -> bool:
        follows = any(all(abs(n - way.get(who, 0)) < 1 for who, n in own.items()) for way in ways)
        return (follows and any(each != own for each in games)) or max(own.values()) <= wins

    return sums_up


def _odd_players(cards: list[Card], answers: Answers) -> Iterator[Cell]:
    """The cells of each "player" whose numbers follow from the others', or are far below them."""
    totals = [numbers_of(card.entries[0]) for card in cards]
    played = runs_of(dict.fromkeys(game, at) for at, game in enumerate(totals))
    usual = {who: median(run) for who, run in runs_of(totals).items()}
    small = min([SMALL, *(n / 4 for n in sorted(usual.values())[-2:])])
    # From the last, since a player who always wins is also always the "Lowest" beside them.
    for who, games in reversed(played.items()):
        name, how = cards[games[0]].players[who].cell, _working([totals[at] for at in games], who)
        is_small = len(played) > 2 and len(games) > 1 and usual[who] <= small
        cause = _ODDITIES[how].given(cell=name) if how or is_small else ""
        is_odd = (how or is_small) and f"role{who}" not in answers.chosen
        if is_odd and not answers.counts(name, IS_A_PLAYER, cause):
            for at in games:
                del totals[at][who]
                yield cards[at].entries[0].cells[who]


def _working(games: list[Numbers], who: object) -> str | None:
    pairs = [(game[who], [n for other, n in game.items() if other != who]) for game in games]
    if len({own for own, _ in pairs}) < 2 or min(len(others) for _, others in pairs) < 2:
        return None
    fits = (name for name, way in _WORKINGS.items() if all(way(rest) == n for n, rest in pairs))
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
    runs, cells = runs_of(map(numbers_of, before)), filled(last.cells.values())
    agree = [cell for who, cell in last.cells.items() if cell.number == sum(runs.get(who, ()))]
    all_agree, is_long = len(agree) == len(cells), len(before) > 2
    most_agree = is_long and 2 * len(agree) >= len(cells)
    if not (any(cell.number for cell in agree) and (all_agree or most_agree)):
        return ()
    cause = _("{cell} could be a hole’s score or the total of the scores before it.", cell=agree[0])
    is_clear = all_agree and (is_long or last.label or before[0].label)
    is_hole = not is_clear and answers.counts(agree[0], lazy("Is {what} a hole’s score?"), cause)
    return () if is_hole else cells


def _notes_as_players(card: Card, answers: Answers) -> Iterator[Cell]:
    """With players down the side, a note such as "Sheet, 3" looks like a first hole."""
    holes = [{who for who, cell in e.cells.items() if cell.text} for e in card.of(Kind.HOLE)]
    for who in holes[0].difference(*holes[1:]) if sum(map(bool, holes)) > 2 else ():
        name = card.players[who].cell
        if not answers.counts(
            name, IS_A_PLAYER, _("{cell} could be a note or a player with one score.", cell=name)
        ):
            yield name
