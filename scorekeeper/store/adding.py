"""Writing a game into a group, which may itself be new. Starting and importing share this."""

from collections import Counter
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from sqlalchemy import Connection, func, insert, select, update

from scorekeeper.golf.game.differences import HandEdit
from scorekeeper.golf.game.model import Cell, Game, check_game
from scorekeeper.golf.game.scorecard import Scorecard
from scorekeeper.golf.limits import MAX_NAME
from scorekeeper.store.errors import NotFoundError, TooManyError
from scorekeeper.store.games import Archived
from scorekeeper.store.groups import Group
from scorekeeper.store.keys import new_key
from scorekeeper.store.models import ChangeRow, GameRow, GroupRow, HandRow
from scorekeeper.store.rows import change_values, game_values, hand_values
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


def lock_group(connection: Connection, group: Group) -> Group:
    """Games are added to a group one at a time."""
    touch = update(GroupRow).where(GroupRow.id == group.id).values(last_game_at=datetime.now(UTC))
    if not connection.execute(touch).rowcount:
        raise NotFoundError("This group has been erased.")
    return group


def enter_group(connection: Connection, home: Group | NewGroup, game: Game) -> Group:
    """Lock the group, or found it. A new one is named after the game's players."""
    if isinstance(home, Group):
        return lock_group(connection, home)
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


def insert_game(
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


def _group_name(names: list[str]) -> str:
    shorter = (listing([*names[:count], "others"]) for count in range(len(names) - 1, 0, -1))
    return next(name for name in (listing(names), *shorter, names[0]) if len(name) <= MAX_NAME)


def _versions(new: Archived) -> dict[Cell, int]:
    """How often each cell has been written, so that corrected hands stay marked."""
    counts: Counter[Cell] = Counter()
    for edit in (edit for change in new.history for edit in change.edits):
        if isinstance(edit, HandEdit):
            cell = edit.hole, edit.seat
            came_from_a_sheet = cell not in counts and edit.before is not None
            counts[cell] += 2 if came_from_a_sheet else 1
    return dict.fromkeys(new.game.hands, 1) | counts
