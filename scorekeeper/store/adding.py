"""Writing a game into a group, which may itself be new. Starting and importing share this."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from sqlalchemy import Connection, func, insert, select

from scorekeeper.golf.game.differences import HandEdit
from scorekeeper.golf.game.model import Cell, Game, check_game
from scorekeeper.golf.game.scorecard import Scorecard
from scorekeeper.golf.limits import MAX_NAME
from scorekeeper.store import groups, players
from scorekeeper.store.errors import NotFoundError, TooManyError
from scorekeeper.store.games import Archived
from scorekeeper.store.groups import GROUPS, Group
from scorekeeper.store.keys import new_id, new_key
from scorekeeper.store.models import ChangeRow, GameRow, GroupRow, HandRow
from scorekeeper.store.rows import Values, change_values, game_values, hand_values
from scorekeeper.text.language import _, listing, ngettext


@dataclass(frozen=True)
class NewGroup:
    creator: str
    hourly_limit: int
    """How many groups one creator may start in an hour. 0 for no limit."""
    name: str | None = None
    origin: str | None = None
    """Importing again with the same origin gives the same group. It is stored on one game."""
    uid: str = field(default_factory=new_id)
    edit_key: str = field(default_factory=new_key)
    """A phone that creates a group chooses its `uid` and `edit_key`."""


class Started(NamedTuple):
    group: Group
    uid: str


class Rows(NamedTuple):
    game: Values
    hands: list[Values]
    changes: list[Values]


def lock_group(connection: Connection, group: Group) -> Group:
    """Games are added to a group one at a time."""
    groups.lock(connection, group.id, last_game_at=datetime.now(UTC))
    return group


def enter_group(connection: Connection, target: Group | NewGroup, game: Game) -> Group:
    """Lock the group, or create it. A new one is named after the game's players."""
    if isinstance(target, Group):
        return lock_group(connection, target)
    if created := already_created(connection, target):
        return lock_group(connection, created)
    now = datetime.now(UTC)
    check_group_limit(connection, target)
    name = target.name or _group_name([seat.name for seat in game.players])
    ids = {"uid": target.uid, "edit_key": target.edit_key, "watch_key": new_key()}
    row = insert(GroupRow).values(
        name=name, creator=target.creator, created_at=now, last_game_at=now, **ids
    )
    return Group(connection.execute(row.returning(GroupRow.id)).scalar_one(), name, **ids)


def already_created(connection: Connection, target: NewGroup) -> Group | None:
    """The group that an earlier copy of this request created, so that creating is idempotent."""
    if target.origin:
        row = connection.execute(
            GROUPS.join(GameRow).where(GameRow.origin == target.origin)
        ).first()
        return Group(*row) if row else None
    row = connection.execute(GROUPS.where(GroupRow.uid == target.uid)).first()
    if row and row.edit_key != target.edit_key:
        raise NotFoundError(_("This group’s link has been replaced, or the group has been erased."))
    return Group(*row) if row else None


def check_group_limit(connection: Connection, target: NewGroup) -> None:
    hour_ago = datetime.now(UTC) - timedelta(hours=1)
    lately = select(func.count()).where(
        GroupRow.creator == target.creator, GroupRow.created_at > hour_ago
    )
    if (limit := target.hourly_limit) and connection.execute(lately).scalar_one() >= limit:
        raise TooManyError(
            ngettext(
                "One address may start {count:,} new group an hour. Try again later.",
                "One address may start {count:,} new groups an hour. Try again later.",
                limit,
            )
        )


def rows_of(new: Archived, known: players.Players) -> Rows:
    """This scores the game, so is best done before the database is locked."""
    game = known.seat(new.game)
    check_game(game)
    revision = new.history[-1].revision if new.history else 1
    hands = [
        {"hole": hole, "seat": seat} | hand_values(game.hands.get((hole, seat)), version)
        for (hole, seat), version in _versions(new).items()
    ]
    row = game_values(Scorecard(game))
    row |= {"uid": new.uid, "revision": revision, "follows": new.follows}
    return Rows(row, hands, [change_values(0, known.in_history(change)) for change in new.history])


def insert_games(connection: Connection, group_id: int, games: list[Rows]) -> None:
    if not games:
        return
    rows = [each.game | {"group_id": group_id} for each in games]
    ids = dict(connection.execute(insert(GameRow).returning(GameRow.uid, GameRow.id), rows).all())
    hands, changes = [], []
    for each in games:
        owner = {"game_id": ids[each.game["uid"]]}
        hands += [hand | owner for hand in each.hands]
        changes += [change | owner for change in each.changes]
    for table, values in ((HandRow, hands), (ChangeRow, changes)):
        if values:
            connection.execute(insert(table), values)


def _group_name(names: list[str]) -> str:
    shorter = (listing([*names[:count], _("others")]) for count in range(len(names) - 1, 0, -1))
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
