"""One card of a sheet as a game, checked against the sheet's own sums. It guesses nothing."""

from dataclasses import replace
from functools import lru_cache

from scorekeeper.files.sheets.cards import Card, Entry, Player
from scorekeeper.files.sheets.cell_values import MARKS, SUMS, Kind, read_name
from scorekeeper.files.sheets.cells import Cell, CellError
from scorekeeper.files.sheets.mapping import Mapping, Role
from scorekeeper.golf.errors import GolfError, plain_errors
from scorekeeper.golf.game import moves
from scorekeeper.golf.game.model import NOBODY, Game, Hand, Seat, check_game
from scorekeeper.golf.game.scorecard import Scorecard, score_hand
from scorekeeper.golf.limits import MAX_HOLES, MAX_NOTE, MAX_PLAYERS, MAX_TITLE, MIN_PLAYERS
from scorekeeper.golf.names import clean_name, name_key
from scorekeeper.golf.rules.amendments import amend
from scorekeeper.golf.rules.notation import tidy_cards
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.text.language import lazy
from scorekeeper.text.words import number

_NINE = 9
_NO_SCORE = lazy("A score is a whole number or a hand’s cards. Leave it blank if unknown.")
_NO_VALUE = lazy("It is an error, or a formula with no value. Save the sheet with its values.")
_NO_HOLE = lazy(
    "{cell} is no hole’s number. Number the holes, call sums “Total”, and leave out the rest."
)
_PLAYERS = lazy(
    "{cell} is in a game with scores for {found}, and a game needs {least} to {most} players."
)
_UNSCORABLE = lazy("{cell} is in a game that cannot be scored. {cause}")
_UNUSABLE = lazy("{cell} cannot be used. {cause}")
_NO_PLAYER = lazy("{cell} cannot be a player. {cause}")
_PAST_THE_END = lazy("{cell} is hole {hole}, and a game has at most {most}.", most=MAX_HOLES)
_TWICE = lazy("{cell} and {other} are both hole {hole} of one game.")
_GAP = lazy("{cell} is hole {hole}, but there is no hole {due}.")
_NO_LENGTH = lazy("{cell} should be a number of holes, from 1 to {most}.", most=MAX_HOLES)
_WRONG_SUM = lazy("{cell} disagrees with its scores, which add up to {total}.")

Players = dict[object, Player]


class Builder:
    """Builds a table's games in order, since running totals may run through its results."""

    def __init__(self, mapping: Mapping, rules: Rules, is_alone: bool) -> None:
        """In a sheet that `is_alone` of one game, a blank is a hand that is still to come."""
        self._mapping, self._rules = mapping, rules
        self._is_result = mapping.lines == "games"
        self._is_alone = is_alone and not self._is_result
        self._hands: dict[Cell | None, Hand] = {}
        self._so_far: dict[object, int] = {}

    def game(self, card: Card) -> Game | None:
        """None if nobody has a score."""
        holes = card.entries if self._is_result else self._holes_in_order(card)
        self._read_hands([*card.of(Kind.START), *holes, *card.of(Kind.PLAYOFF)])
        if not (players := self._players(card, holes)):
            return None
        first = next(filter(None, self._hands), next(iter(players.values())).cell)
        if not MIN_PLAYERS <= len(players) <= MAX_PLAYERS:
            raise CellError(
                first, _PLAYERS, found=len(players), least=MIN_PLAYERS, most=MAX_PLAYERS
            )
        if not holes or len(card.of(Kind.START)) > 1:
            raise CellError(first, lazy("{cell} is in a game with no holes, or with two starts."))
        build = self._result if self._is_result else self._with_holes
        title, note = _words(card, Role.TITLE, MAX_TITLE), _words(card, Role.NOTE, MAX_NOTE)
        game = build(card, holes, players)
        game = replace(game, imported=True, teams=_teams(players), title=title, note=note)
        try:
            check_game(game)
            for entry in card.of(Kind.PLAYOFF):
                game = self._played_off(game, entry, players)
        except GolfError as error:
            raise CellError(first, _UNSCORABLE, cause=error) from None
        knockers = Scorecard(game).complete if game.rules.asks_knock else ()
        return replace(game, knockers=dict.fromkeys(knockers, NOBODY)) if knockers else game

    def _read_hands(self, entries: list[Entry]) -> None:
        self._hands, self._so_far = {}, self._so_far if self._is_result else {}
        for entry in entries:
            is_running = self._mapping.scores == "running" and entry.kind is not Kind.PLAYOFF
            for who, cell in entry.cells.items():
                try:
                    hand = self._hand(cell, self._so_far.get(who, 0) if is_running else 0)
                except GolfError as error:
                    raise CellError(cell, _UNUSABLE, cause=error) from None
                if hand:
                    self._hands[cell] = hand
                    self._so_far[who] = self._so_far.get(who, 0) + self._points(cell)

    def _hand(self, cell: Cell, so_far: int) -> Hand | None:
        if (total := cell.number) is not None:
            is_away = total == 0 and self._is_result and self._mapping.zero == "absent"
            return None if is_away else _typed(total - so_far)
        if cell.kind is Kind.CARDS:
            with plain_errors():
                return Hand(cards=tidy_cards(cell.text, self._rules))
        if cell.text and cell.kind not in MARKS:
            raise GolfError(_NO_VALUE if cell.kind is Kind.ERROR else _NO_SCORE)
        return _typed(0) if cell.kind is Kind.DASH and self._mapping.dash == "zero" else None

    def _points(self, cell: Cell | None) -> int:
        if (hand := self._hands.get(cell)) and hand.cards:
            return score_hand(hand, self._rules).total
        return (hand.total or 0) if hand else 0

    def _holes_in_order(self, card: Card) -> list[Entry]:
        entries = card.of(Kind.HOLE)
        while entries and not (self._is_alone or any(c.text for c in entries[-1].cells.values())):
            entries.pop()  # A shorter game had no use for it.
        if any(entry.label for entry in entries):
            entries.sort(key=lambda entry: entry.hole or 0)
            for due, entry in enumerate(entries, 1):
                if (hole := entry.hole or 0) != due:
                    fault = _NO_HOLE if hole < 1 else _GAP if hole > due else _TWICE
                    other = entries[due - 2].where
                    raise CellError(entry.where, fault, hole=hole, due=due, other=other)
        if len(entries) > MAX_HOLES:
            raise CellError(entries[MAX_HOLES].where, _PAST_THE_END, hole=MAX_HOLES + 1)
        return entries

    def _players(self, card: Card, holes: list[Entry]) -> Players:
        """Those who were in the game."""

        def shows(entry: Entry, cell: Cell) -> bool:
            if entry.kind is not Kind.HOLE:
                return bool(cell.number)
            is_due = cell.kind is Kind.MISSING and not self._is_result
            return cell in self._hands or is_due or (self._is_alone and bool(cell.text))

        seen = {who for e in card.entries for who, cell in e.cells.items() if shows(e, cell)}
        there = {who: player for who, player in card.players.items() if who in seen}
        if not (self._is_alone and holes):
            return there
        is_over = all(who in e.cells and e.cells[who].text for e in holes for who in there)
        return there if is_over and len(holes) > 1 and len(there) > 1 else card.players

    def _result(self, card: Card, entries: list[Entry], players: Players) -> Game:
        rules, cells = self._rules, entries[0].cells
        if cell := card.about.get(Role.HOLES):
            if not 1 <= (holes := cell.number or 0) <= MAX_HOLES:
                raise CellError(cell, _NO_LENGTH)
            rules = _lasting(rules, holes)
        totals = ((player, self._points(cells[who])) for who, player in players.items())
        seats = {n: _seat(n, player, total=total) for n, (player, total) in enumerate(totals, 1)}
        return Game(rules, seats, result=True)

    def _with_holes(self, card: Card, holes: list[Entry], players: Players) -> Game:
        seats, count = {}, len(holes)
        hands: dict[tuple[int, int], Hand] = {}
        for seat, (who, player) in enumerate(players.items(), 1):
            cells = {hole: entry.cells.get(who) for hole, entry in enumerate(holes, 1)}
            hands |= {_at(n, seat): self._hands[c] for n, c in cells.items() if c in self._hands}
            away = {c for c in cells.values() if c and c.kind in (Kind.ABSENT, Kind.DASH)}
            there = [n for n, c in cells.items() if c in self._hands or c not in away]
            first, last = min(there, default=count + 1), max(there, default=count)
            start = sum(self._points(entry.cells.get(who)) for entry in card.of(Kind.START))
            left = last if last < count else None
            seats[seat] = _seat(seat, player, first_hole=first, last_hole=left, start=start)
        self._check_sums(card.of(Kind.START, Kind.HOLE, *SUMS))
        return Game(_lasting(self._rules, count), seats, hands=hands)

    def _check_sums(self, entries: list[Entry]) -> None:
        if len(entries) > 3 * MAX_HOLES:
            raise CellError(entries[-1].where, lazy("{cell} is one of too many sums for a game."))
        for at, entry in enumerate(entries):
            if entry.kind in SUMS:
                spans = _spans(entries, at)
                for who, cell in entry.cells.items():
                    _check(cell, [sum(self._points(e.cells.get(who)) for e in s) for s in spans])
            elif entry.total and self._mapping.scores == "own":
                _check(entry.total, [sum(map(self._points, entry.cells.values()))])

    def _played_off(self, game: Game, entry: Entry, players: Players) -> Game:
        if any(cell.text for cell in entry.cells.values()):
            game = moves.play_off(game)
        for seat, who in enumerate(players, 1):
            if hand := self._hands.get(entry.cells.get(who)):
                game = moves.put_hand(game, game.all_holes, seat, hand)
        return game


def _spans(entries: list[Entry], at: int) -> list[list[Entry]]:
    """The lines that this sum may be of, likeliest first."""
    scored = [entry for entry in entries if entry.kind not in SUMS]
    before = [entry for entry in entries[:at] if entry.kind not in SUMS]
    is_last = not any(entry.kind in (Kind.HOLE, Kind.TOTAL) for entry in entries[at + 1 :])
    if entries[at].kind is Kind.TOTAL and (is_last or not before):
        return [scored]
    previous = max((n for n in range(at) if entries[n].kind in SUMS), default=-1)
    since = [entry for entry in entries[previous + 1 : at] if entry.kind is Kind.HOLE]
    nines = ([e for e in scored if e.hole and (e.hole > _NINE) == back] for back in (False, True))
    return [span for span in (since, before, *nines) if span] or [[]]


def _check(cell: Cell, sums: list[int]) -> None:
    is_blank = cell.kind in (Kind.BLANK, *MARKS) or cell.text.startswith("=")
    if not is_blank and cell.number not in sums:
        raise CellError(cell, _WRONG_SUM, total=number(sums[0]))


# Years of games share these, which saves most of their time and memory.
@lru_cache(maxsize=4096)
def _typed(total: int) -> Hand:
    with plain_errors():
        return Hand(total=total)


@lru_cache(maxsize=512)
def _at(hole: int, seat: int) -> tuple[int, int]:
    return hole, seat


@lru_cache(maxsize=4096)
def _shared_seat(number: int, name: str, **fields: int | None) -> Seat:
    with plain_errors():
        return Seat.model_validate({"number": number, "name": clean_name(name), **fields})


@lru_cache(maxsize=64)
def _lasting(rules: Rules, holes: int) -> Rules:
    """Scores are taken as they are written."""
    return amend(rules, {"holes": holes, "target": None, "resets": {}, "lowest_scores_zero": False})


def _seat(number: int, player: Player, **fields: int | None) -> Seat:
    try:
        return _shared_seat(number, player.name, **fields)
    except GolfError as error:
        raise CellError(player.cell, _NO_PLAYER, cause=error) from None


def _teams(players: Players) -> tuple[tuple[int, ...], ...]:
    """Only a team that is called by its players, as in "Ann & Bob", is known to score as one."""
    teams: dict[str, dict[int, str]] = {}
    for seat, player in enumerate(players.values(), 1):
        teams.setdefault(player.team, {})[seat] = player.name
    are_named = all(
        name_key(" & ".join(names.values())) in (name_key(called), name_key(read_name(called)))
        for called, names in teams.items()
    )
    return tuple(map(tuple, teams.values())) if are_named and len(teams) < len(players) else ()


def _words(card: Card, role: Role, most: int) -> str:
    text = card.about[role].text if role in card.about else ""
    printable = "".join(c for c in text if c.isprintable() or c.isspace())
    return " ".join(printable.split())[:most].strip()
