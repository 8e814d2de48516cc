"""Which player each browser belongs to. A claim names the author of changes, and grants nothing."""

from datetime import UTC, datetime

from sqlalchemy import delete, insert, select, update

from scorekeeper.golf.names import name_key
from scorekeeper.store import games
from scorekeeper.store.database import querying, writing
from scorekeeper.store.errors import NotFoundError
from scorekeeper.store.groups import GROUPS, Group
from scorekeeper.store.models import ClaimRow, GameRow, GroupRow
from scorekeeper.store.rows import Stored
from scorekeeper.text.language import _


def claim(game_id: int, phone: str, seat: int) -> None:
    with writing() as connection:
        # This locks the game's row, so that two tabs cannot both insert.
        game = update(GameRow).where(GameRow.id == game_id)
        if not connection.execute(game.values(revision=GameRow.revision)).rowcount:
            raise NotFoundError(_("This game has been erased."))
        connection.execute(delete(ClaimRow).filter_by(game_id=game_id, phone=phone))
        row = {"game_id": game_id, "phone": phone, "seat": seat, "at": datetime.now(UTC)}
        connection.execute(insert(ClaimRow), row)


def seats_by_phone(game_id: int) -> dict[str, int]:
    claims = select(ClaimRow.phone, ClaimRow.seat).filter_by(game_id=game_id)
    with querying() as connection:
        return {row.phone: row.seat for row in connection.execute(claims)}


def implied_seat(stored: Stored, phone: str) -> int | None:
    """The seat in this game of the player who last claimed this phone anywhere in the group."""
    claims = select(GameRow.id, GameRow.revision, ClaimRow.seat).join(ClaimRow)
    own = claims.where(ClaimRow.phone == phone, GameRow.group_id == stored.group_id)
    with querying() as connection:
        last = connection.execute(own.order_by(ClaimRow.at.desc()).limit(1)).first()
    player = last and games.load(last.id, last.revision).game.seats.get(last.seat)
    seats = {name_key(seat.name): seat.number for seat in stored.game.seats.values()}
    return seats.get(name_key(player.name)) if player else None


def groups_of(phone: str) -> list[Group]:
    claimed = select(GameRow.group_id).join(ClaimRow).where(ClaimRow.phone == phone)
    with querying() as connection:
        return [Group(*row) for row in connection.execute(GROUPS.where(GroupRow.id.in_(claimed)))]


def release(group_id: int, phone: str) -> None:
    in_group = ClaimRow.game_id.in_(select(GameRow.id).where(GameRow.group_id == group_id))
    with writing() as connection:
        connection.execute(delete(ClaimRow).where(ClaimRow.phone == phone, in_group))
