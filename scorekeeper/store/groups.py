"""Groups: finding one by its key, and naming or re-keying it."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal, NamedTuple

from sqlalchemy import Connection, and_, bindparam, insert, or_, select, update

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.names import clean_name
from scorekeeper.store.database import querying, writing
from scorekeeper.store.errors import NotFoundError
from scorekeeper.store.models import GameRow, GroupRow, RetiredKeyRow, db
from scorekeeper.store.signals import keys_changed
from scorekeeper.text.language import _


@dataclass(frozen=True)
class Group:
    id: int
    name: str
    edit_key: str
    watch_key: str
    uid: str


class Found(NamedTuple):
    group: Group
    game_id: int | None
    revision: int | None


GROUPS = select(GroupRow.id, GroupRow.name, GroupRow.edit_key, GroupRow.watch_key, GroupRow.uid)
_FIND = (
    GROUPS.add_columns(GameRow.id, GameRow.revision)
    .outerjoin(GameRow, and_(GameRow.group_id == GroupRow.id, GameRow.uid == bindparam("uid")))
    .where(or_(GroupRow.edit_key == bindparam("key"), GroupRow.watch_key == bindparam("key")))
)
_WATCHED = (
    select(GameRow.id, GameRow.revision, GroupRow.edit_key, GroupRow.watch_key)
    .join(GroupRow)
    .where(GameRow.id.in_(bindparam("ids", expanding=True)))
)


def find(key: str, uid: str | None = None) -> Found | None:
    """The group that a key opens and, in the same query, one of its games."""
    with querying() as connection:
        row = connection.execute(_FIND, {"key": key, "uid": uid}).first()
    return Found(Group(*row[:-2]), *row[-2:]) if row else None


def is_unused(key: str) -> bool:
    """Whether no stored group has this key, or had it. An old link must not lead to a stranger."""
    with querying() as connection:
        retired = connection.scalar(select(RetiredKeyRow.key).where(RetiredKeyRow.key == key))
    return not retired and not find(key)


def with_keys(keys: Collection[str]) -> list[Group]:
    either = or_(GroupRow.edit_key.in_(keys), GroupRow.watch_key.in_(keys))
    with querying() as connection:
        rows = connection.execute(GROUPS.where(either).order_by(GroupRow.last_game_at.desc()))
        return [Group(*row) for row in rows]


def latest(skip: int, count: int) -> list[Group]:
    newest = GROUPS.where(~GroupRow.pending).order_by(
        GroupRow.last_game_at.desc(), GroupRow.id.desc()
    )
    with querying() as connection:
        return [Group(*row) for row in connection.execute(newest.offset(skip).limit(count))]


def revisions(game_ids: list[int]) -> dict[int, tuple[int, str, str]]:
    """Each game's revision, and the two keys that open it now."""
    with querying() as connection:
        rows = connection.execute(_WATCHED, {"ids": game_ids}).all()
    return {game_id: (revision, edit, watch) for game_id, revision, edit, watch in rows}


def lock(connection: Connection, group_id: int, **values: object) -> None:
    """Lock the group's row until the transaction ends, and set any columns that are given."""
    row = update(GroupRow).where(GroupRow.id == group_id, ~GroupRow.pending)
    if not connection.execute(row.values(values or {"name": GroupRow.name})).rowcount:
        raise NotFoundError(_("This group has been erased."))


def sheet_memory(group_id: int) -> str | None:
    with querying() as connection:
        return connection.scalar(select(GroupRow.sheets).where(GroupRow.id == group_id))


def remember_sheets(connection: Connection, group_id: int, memory: str | None) -> None:
    if memory:
        lock(connection, group_id, sheets=memory)


def rename(group_id: int, name: str) -> None:
    with writing() as connection:
        group = update(GroupRow).where(GroupRow.id == group_id)
        connection.execute(group.values(name=clean_name(name)))


def replace_key(group: Group, which: Literal["edit_key", "watch_key"], key: str) -> None:
    # Two people may replace a key at once. The second must not overwrite what the first was shown.
    still_open = and_(GroupRow.id == group.id, GroupRow.edit_key == group.edit_key)
    with writing() as connection:
        lock(connection, group.id)
        old = connection.scalar(select(getattr(GroupRow, which)).where(still_open))
        if old is None:
            raise GolfError(_("Someone has just replaced this link. Ask them for the new one."))
        connection.execute(update(GroupRow).where(still_open).values({which: key}))
        retire_keys(connection, group.id, [old])
    keys_changed.send(db.engine, group_id=group.id)


def retire_keys(connection: Connection, group_id: int, keys: Collection[str]) -> None:
    connection.execute(insert(RetiredKeyRow), [{"key": k, "group_id": group_id} for k in keys])
    # Otherwise whoever imported the group could send the file again, and be given its new key.
    marked = update(GameRow).where(GameRow.group_id == group_id, GameRow.origin.is_not(None))
    connection.execute(marked.values(origin=None))
