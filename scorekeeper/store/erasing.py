"""Soft deletion of groups. An erased group is only hidden, until it is brought back or purged."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from sqlalchemy import func, select, update

from scorekeeper.golf.errors import ConflictError
from scorekeeper.store import staging
from scorekeeper.store.database import querying, writing
from scorekeeper.store.errors import NotFoundError, UnavailableError
from scorekeeper.store.groups import GROUPS, Group, retire_keys
from scorekeeper.store.models import GameRow, GroupRow, db
from scorekeeper.store.signals import keys_changed
from scorekeeper.text.language import _

KEPT_FOR = timedelta(days=30)

_IS_ERASED = GroupRow.erased_at.is_not(None)
_GAMES = select(func.count()).where(GameRow.group_id == GroupRow.id).scalar_subquery()
_ERASED = select(GroupRow.id, GroupRow.name, GroupRow.erased_at, _GAMES).where(_IS_ERASED)


class Erased(NamedTuple):
    id: int
    name: str
    erased_at: datetime
    games: int

    @property
    def kept_until(self) -> datetime:
        return self.erased_at + KEPT_FOR


def erase(group_id: int) -> None:
    row = update(GroupRow).where(GroupRow.id == group_id, ~GroupRow.pending)
    with writing() as connection:
        marked = row.values(erased_at=datetime.now(UTC))
        keys = connection.execute(marked.returning(GroupRow.edit_key, GroupRow.watch_key)).first()
        if keys:
            connection.execute(row.values(staging.hidden_group_values()))
            retire_keys(connection, group_id, keys)
    keys_changed.send(db.engine, group_id=group_id)


def latest(skip: int, count: int) -> list[Erased]:
    newest = _ERASED.order_by(GroupRow.erased_at.desc(), GroupRow.id.desc())
    with querying() as connection:
        return [Erased._make(row) for row in connection.execute(newest.offset(skip).limit(count))]


def find(group_id: int) -> Erased | None:
    with querying() as connection:
        row = connection.execute(_ERASED.where(GroupRow.id == group_id)).first()
    return Erased._make(row) if row else None


def bring_back(group_id: int) -> Group:
    """Undo an erasing. Idempotent. The old keys stay invalid, since whoever erased it has them."""
    row = update(GroupRow).where(GroupRow.id == group_id, _IS_ERASED)
    with writing() as connection:
        connection.execute(row.values(pending=False, erased_at=None))
        back = connection.execute(GROUPS.where(GroupRow.id == group_id, ~GroupRow.pending)).first()
    if not back:
        raise NotFoundError(
            _("This group has been deleted for good, so it cannot be brought back.")
        )
    return Group(*back)


def purge(group_id: int) -> None:
    """Delete an erased group for good. Idempotent."""
    # Take it off the erased list first, so that a half-deleted group cannot be brought back.
    row = update(GroupRow).where(GroupRow.id == group_id, _IS_ERASED)
    in_use = select(GroupRow.id).where(GroupRow.id == group_id, ~GroupRow.pending)
    with writing() as connection:
        was_erased = connection.execute(row.values(erased_at=None, name="")).rowcount
        if connection.scalar(in_use):
            raise ConflictError(_("This group has been brought back, so it was not deleted."))
    if was_erased:
        staging.discard(group_id)


def purge_expired() -> None:
    expired = select(GroupRow.id).where(GroupRow.erased_at < datetime.now(UTC) - KEPT_FOR)
    with querying() as connection:
        group_ids = connection.scalars(expired).all()
    for group_id in group_ids:
        with suppress(UnavailableError, ConflictError):
            purge(group_id)
