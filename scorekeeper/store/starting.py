"""The ways that a game comes to be: started, played again or imported."""

from collections import Counter
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection, func, insert, select, update
from sqlalchemy.exc import IntegrityError

from scorekeeper.golf.errors import ClashError
from scorekeeper.golf.game import moves
from scorekeeper.golf.game.differences import HandEdit
from scorekeeper.golf.game.model import Cell, Game, check_game
from scorekeeper.golf.game.scorecard import Scorecard
from scorekeeper.golf.limits import MAX_NAME
from scorekeeper.golf.names import name_key
from scorekeeper.store.database import querying, writing
from scorekeeper.store.errors import NotFoundError, TooManyError
from scorekeeper.store.games import Archived, load_all
from scorekeeper.store.groups import GROUPS, Group
from scorekeeper.store.keys import new_game_id, new_key
from scorekeeper.store.models import ChangeRow, GameRow, GroupRow, HandRow
from scorekeeper.store.rows import Stored, change_values, game_values, hand_values
from scorekeeper.store.transactions import announce, lock
from scorekeeper.text.words import listing

# Phones with no server tap Rematch apart. Games begun this close together are the same sitting.
_TOGETHER = timedelta(minutes=30)


@dataclass(frozen=True)
class NewGroup:
    creator: str
    hourly_limit: int
    """How many groups one creator may start in an hour. 0 for no limit."""
    name: str | None = None


class Started(NamedTuple):
    group: Group
    uid: str


@dataclass(frozen=True)
class Start:
    game: Game
    uid: str = field(default_factory=new_game_id)
    started_at: datetime = field(default_factory=partial(datetime.now, UTC))
    origin: str | None = None
    """Starting again with the same origin gives the same game, while it is untouched."""
    follows: str | None = None
    """The game whose phones are to be offered this one."""
    insist: bool = False
    """Whether to go ahead if that game has just been followed by a different one."""


class OtherGameError(ClashError):
    def __init__(self, uid: str) -> None:
        super().__init__("Someone else has just started a different game.")
        self.uid = uid


def start(home: Group | NewGroup, new: Start) -> tuple[Started, bool]:
    """The game to play, and whether it is new. Two phones that start the same game get one."""
    if new.origin and (earlier := _started_by(new.origin)):
        return earlier, False
    try:
        with writing() as connection:
            group = _enter(connection, home, new.game)
            before = _find(connection, group, new.follows)
            rival = _next_game(connection, group, before)
            same = _find(connection, group, new.uid) or _same_start(rival, new)
            if same:
                connection.rollback()
                return Started(group, same.uid), False
            fresh = Archived(new.uid, new.started_at, new.game)
            _insert(connection, group.id, fresh, new.origin)
            linked = [_link(connection, old.id, new.uid) for old in _offered(before, rival, new)]
    except IntegrityError:
        if new.origin and (earlier := _started_by(new.origin)):
            return earlier, False
        raise
    for stored in linked:
        announce(stored)
    return Started(group, new.uid), True


def rematch(group: Group, uid: str) -> str:
    """The id of the game's rematch. However many people ask, there is one."""
    with writing() as connection:
        _lock_group(connection, group)
        stored = _find(connection, group, uid)
        if stored is None:
            raise NotFoundError("This game has been erased.")
        if begun := _next_game(connection, group, stored):
            connection.rollback()
            return begun.uid
        fresh = Archived(new_game_id(), datetime.now(UTC), moves.rematch(stored.game))
        _insert(connection, group.id, fresh)
        linked = _link(connection, stored.id, fresh.uid)
    announce(linked)
    return fresh.uid


def import_games(home: Group | NewGroup, games: list[Archived]) -> tuple[Started, int]:
    """Add the games that the group lacks. Returns the latest, and how many were new."""
    latest = max(reversed(games), key=lambda game: (not game.game.removed, game.started_at))
    with writing() as connection:
        group = _enter(connection, home, latest.game)
        known = set(connection.scalars(select(GameRow.uid).where(GameRow.group_id == group.id)))
        new = [game for game in games if game.uid not in known]
        for game in new:
            _insert(connection, group.id, game)
    return Started(group, latest.uid), len(new)


def _find(connection: Connection, group: Group, uid: str | None) -> Stored | None:
    wanted = select(GameRow).where(GameRow.group_id == group.id, GameRow.uid == uid)
    return next(iter(load_all(connection, wanted)), None) if uid else None


def _next_game(connection: Connection, group: Group, stored: Stored | None) -> Stored | None:
    found = _find(connection, group, stored.rematch if stored else None)
    return found if found and not found.game.removed else None


def _competes(rival: Stored, new: Start) -> bool:
    """Whether the two were meant as the table's one next game."""
    together = abs(rival.started_at - new.started_at) < _TOGETHER
    return together and not (new.insist and rival.scorecard.finished)


def _same_start(rival: Stored | None, new: Start) -> Stored | None:
    if not rival or not _competes(rival, new):
        return None
    # Waiting hands name seats by number, so each must be the same person in both.
    same_seats = all(
        number in rival.game.seats and name_key(rival.game.seats[number].name) == name_key(s.name)
        for number, s in new.game.seats.items()
    )
    from_the_start = sum(seat.first_hole == 1 for seat in rival.game.seats.values())
    if same_seats and from_the_start <= len(new.game.seats) and rival.game.rules == new.game.rules:
        return rival
    if new.insist:
        return None
    raise OtherGameError(rival.uid)


def _offered(before: Stored | None, rival: Stored | None, new: Start) -> list[Stored]:
    """The games whose phones should hear of the new one."""
    if before and rival:
        return [before, rival] if _competes(rival, new) else []
    return [before] if before else []


def _link(connection: Connection, game_id: int, uid: str) -> Stored:
    stored = lock(connection, game_id)
    connection.execute(update(GameRow).where(GameRow.id == game_id).values(rematch=uid))
    return replace(stored, revision=stored.revision + 1, rematch=uid)


def _started_by(origin: str) -> Started | None:
    query = GROUPS.add_columns(GameRow.uid).join(GameRow).where(GameRow.origin == origin)
    with querying() as connection:
        row = connection.execute(query).first()
    return Started(Group(*row[:-1]), row[-1]) if row else None


def _lock_group(connection: Connection, group: Group) -> Group:
    """Games are added to a group one at a time."""
    touch = update(GroupRow).where(GroupRow.id == group.id).values(last_game_at=datetime.now(UTC))
    if not connection.execute(touch).rowcount:
        raise NotFoundError("This group has been erased.")
    return group


def _enter(connection: Connection, home: Group | NewGroup, game: Game) -> Group:
    if isinstance(home, Group):
        return _lock_group(connection, home)
    now = datetime.now(UTC)
    lately = (GroupRow.creator == home.creator, GroupRow.created_at > now - timedelta(hours=1))
    limit = home.hourly_limit
    if limit and connection.execute(select(func.count()).where(*lately)).scalar_one() >= limit:
        raise TooManyError(f"One address may start {limit} new groups an hour. Try again later.")
    name = home.name or _group_name([seat.name for seat in game.players])
    keys = {"edit_key": new_key(), "watch_key": new_key()}
    row = insert(GroupRow).values(
        name=name, creator=home.creator, created_at=now, last_game_at=now, **keys
    )
    return Group(
        connection.execute(row.returning(GroupRow.id)).scalar_one(), name, created_at=now, **keys
    )


def _group_name(names: list[str]) -> str:
    shorter = (listing([*names[:count], "others"]) for count in range(len(names) - 1, 0, -1))
    return next(name for name in (listing(names), *shorter, names[0]) if len(name) <= MAX_NAME)


def _insert(
    connection: Connection, group_id: int, new: Archived, origin: str | None = None
) -> None:
    check_game(new.game)
    row = game_values(Scorecard(new.game)) | {
        "group_id": group_id,
        "uid": new.uid,
        "revision": new.history[-1].revision if new.history else 1,
        "started_at": new.started_at,
        "origin": origin,
    }
    game_id = connection.execute(insert(GameRow).returning(GameRow.id), row).scalar_one()
    hands = [
        {"game_id": game_id, "hole": hole, "seat": seat}
        | hand_values(new.game.hands.get((hole, seat)), version)
        for (hole, seat), version in _versions(new).items()
    ]
    if hands:
        connection.execute(insert(HandRow), hands)
    if new.history:
        connection.execute(insert(ChangeRow), [change_values(game_id, c) for c in new.history])


def _versions(new: Archived) -> dict[Cell, int]:
    """How often each cell has been written, so that corrected hands stay marked."""
    counts: Counter[Cell] = Counter()
    for edit in (edit for change in new.history for edit in change.edits):
        if isinstance(edit, HandEdit):
            cell = edit.hole, edit.seat
            came_from_a_sheet = cell not in counts and edit.before is not None
            counts[cell] += 2 if came_from_a_sheet else 1
    return dict.fromkeys(new.game.hands, 1) | counts
