"""The one way that a game changes, with optimistic locking on its revision.

A change is worked out under no lock, since scoring can take seconds. It is then written and logged,
unless the revision has moved on. In that case it is worked out again on the newer game.
"""

from collections.abc import Callable, Mapping
from typing import TypeVar

from sqlalchemy import Connection, bindparam, exists, select

from scorekeeper.golf.errors import ConflictError, GolfError
from scorekeeper.golf.game import differences, moves
from scorekeeper.golf.game.differences import SeatEdit, edits_between
from scorekeeper.golf.game.model import Game
from scorekeeper.store import games, players, writes
from scorekeeper.store.database import querying, writing
from scorekeeper.store.errors import NotFoundError, UnavailableError
from scorekeeper.store.models import ChangeRow, GameRow, db
from scorekeeper.store.rows import Stored
from scorekeeper.store.signals import game_changed
from scorekeeper.store.writes import ChangeRequest as ChangeRequest
from scorekeeper.text.language import _

T = TypeVar("T")
Move = Callable[[Game], Game]

# A try fails only because another change succeeded, so this many is rarely needed.
_TRIES = 100
_BUSY = "other changes to the game keep coming first"
_IS_LOGGED = exists().where(
    ChangeRow.game_id == GameRow.id, ChangeRow.change_id == bindparam("change_id")
)
_REVISION = select(GameRow.revision, _IS_LOGGED).where(GameRow.id == bindparam("game"))


class UndoConflictError(ConflictError):
    """Carries the edits that the undo would make now, for a person to confirm."""

    def __init__(self, game: Game, undone: Game) -> None:
        super().__init__(_("A later change replaced this one. Undoing it undoes that too."))
        self.game, self.edits = game, edits_between(game, undone)


def change(
    request: ChangeRequest, decide: Callable[[Stored], Game], undoes: int | None = None
) -> Stored:
    """Store the game that `decide` returns. It is called again if another change comes first."""
    for _attempt in range(_TRIES):
        revision, is_retry = _revision_and_retry(request)
        stored = games.load(request.game_id, revision)
        if is_retry:
            return stored
        if stored.revision != revision:
            continue  # The newer revision may be this very change, sent twice.
        game, known = decide(stored), players.Players()
        if game.seats != stored.game.seats:
            game = (known := players.of_group(stored.group_id)).seat(game)
        if game == stored.game:
            return stored
        if stored.game.removed and game.removed:
            raise GolfError(_("This game was removed. Restore it to make changes."))
        prepared, changed = writes.prepare(stored, game, request, undoes)
        with writing() as connection:
            if not (stale := writes.store(connection, [prepared])):
                players.save(connection, stored.group_id, known)
        if not stale:
            games.recent.put(changed.id, changed.revision, changed)
            announce(changed.id, changed.revision)
            for other in prepared.neighbours:
                announce(other.id, other.revision + 1)
            return changed
    raise UnavailableError(_BUSY)


def play(request: ChangeRequest, move: Move) -> Stored:
    return change(request, lambda stored: move(stored.game))


def play_together(played: Mapping[int, Move], also: Callable[[Connection], T]) -> T:
    """Make each move, keyed by game id, in one transaction with `also`. A game may be removed."""
    ready: dict[int, writes.PreparedChange] = {}
    unread = list(played)
    for _attempt in range(_TRIES):
        for old in games.load_each(unread):
            if (game := played[old.id](old.game)) != old.game:
                ready[old.id], _rest = writes.prepare(old, game, ChangeRequest(old.id))
        with writing() as connection:
            result = also(connection)
            unread = writes.store(connection, list(ready.values()))
        if not unread:
            for each in ready.values():
                announce(each.game_id, each.revision)
            return result
        for game_id in unread:
            del ready[game_id]
    raise UnavailableError(_BUSY)


def join(
    request: ChangeRequest, name: str, start: int | None, first_hole: int | None = None
) -> Stored:
    def seat_them(stored: Stored) -> Game:
        # No seat number is used twice, or a hand sent late could land on someone else.
        edits = (edit for past in games.history(stored) for edit in past.edits)
        used = [*stored.game.seats, *(edit.seat for edit in edits if isinstance(edit, SeatEdit))]
        return moves.join(stored.game, max(used) + 1, name, start, first_hole)

    return change(request, seat_them)


def undo(request: ChangeRequest, revision: int, confirmed: bool = False) -> Stored:
    def take_back(stored: Stored) -> Game:
        history = games.history(stored)
        past = next((past for past in history if past.revision == revision), None)
        if past is None:
            raise NotFoundError(_("That change is not in this game’s history."))
        game = differences.undo(past, stored.game)
        if differences.is_replaced(past, stored.game) and not confirmed:
            raise UndoConflictError(stored.game, game)
        return game

    return change(request, take_back, undoes=revision)


def announce(game_id: int, revision: int) -> None:
    """Wake the game's event streams. Call this only after the commit."""
    game_changed.send(db.engine, game_id=game_id, revision=revision)


def _revision_and_retry(request: ChangeRequest) -> tuple[int, bool]:
    """The game's revision, and whether it has already logged this `change_id`."""
    wanted = {"game": request.game_id, "change_id": request.change_id}
    with querying() as connection:
        row = connection.execute(_REVISION, wanted).first()
    if row is None:
        raise NotFoundError(_("This game has been erased."))
    return row[0], row[1]
