"""The ways that a game comes to be: started, played again or imported."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from sqlalchemy import Connection, func, insert, select, update
from sqlalchemy.exc import IntegrityError

from scorekeeper.golf.game import moves
from scorekeeper.golf.game.differences import HandEdit
from scorekeeper.golf.game.model import Cell, Game, check_game
from scorekeeper.golf.game.scorecard import Scorecard
from scorekeeper.golf.limits import MAX_NAME
from scorekeeper.store.database import querying, writing
from scorekeeper.store.errors import NotFoundError, TooManyError
from scorekeeper.store.games import Archived
from scorekeeper.store.groups import GROUPS, Group
from scorekeeper.store.keys import new_game_id, new_key
from scorekeeper.store.models import ChangeRow, GameRow, GroupRow, HandRow
from scorekeeper.store.rows import change_values, game_values, hand_values
from scorekeeper.store.transactions import announce, lock
from scorekeeper.text.words import listing


@dataclass(frozen=True)
class NewGroup:
    creator: str
    hourly_limit: int
    """How many groups one creator may start in an hour. 0 for no limit."""
    name: str | None = None


class Started(NamedTuple):
    group: Group
    uid: str


def start(home: Group | NewGroup, game: Game, origin: str | None = None) -> Started:
    """Starting again with the same `origin` returns the same game, while it is untouched."""
    if origin and (earlier := _started_by(origin)):
        return earlier
    fresh = Archived(new_game_id(), datetime.now(UTC), game)
    try:
        with writing() as connection:
            group = _enter(connection, home, game)
            _insert(connection, group.id, fresh, origin)
    except IntegrityError:
        if origin and (earlier := _started_by(origin)):
            return earlier
        raise
    return Started(group, fresh.uid)


def rematch(group: Group, game_id: int) -> str:
    """The id of the game's rematch. However many people ask, there is one."""
    with writing() as connection:
        _lock_group(connection, group)
        stored = lock(connection, game_id)
        same = (GameRow.group_id == group.id, GameRow.uid == stored.rematch, ~GameRow.removed)
        if stored.rematch and connection.scalar(select(GameRow.id).where(*same)):
            connection.rollback()
            return stored.rematch
        fresh = Archived(new_game_id(), datetime.now(UTC), moves.rematch(stored.game))
        _insert(connection, group.id, fresh)
        connection.execute(update(GameRow).where(GameRow.id == game_id).values(rematch=fresh.uid))
    announce(replace(stored, revision=stored.revision + 1, rematch=fresh.uid))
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


def _started_by(origin: str) -> Started | None:
    query = GROUPS.add_columns(GameRow.uid).join(GameRow).where(GameRow.origin == origin)
    with querying() as connection:
        row = connection.execute(query).first()
    return Started(Group(*row[:4]), row[4]) if row else None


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
    return Group(connection.execute(row.returning(GroupRow.id)).scalar_one(), name, **keys)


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
