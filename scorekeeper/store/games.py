"""Reading games and their history. Each read takes a fixed number of queries."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, ScalarSelect, Select, and_, false, func, select

from scorekeeper.golf.game.differences import Change
from scorekeeper.golf.game.model import Game
from scorekeeper.golf.names import name_key
from scorekeeper.store import players
from scorekeeper.store.cache import RevisionCache
from scorekeeper.store.database import querying, reading
from scorekeeper.store.errors import NotFoundError
from scorekeeper.store.models import ChangeRow, GameRow, GroupRow, HandRow
from scorekeeper.store.rows import HAND_COLUMNS, Stored, read_change, read_game
from scorekeeper.text.language import _

# Enough to remember an occasional guest, and few enough to stay quick.
_RECENT_GAMES = 30
# How many games are in memory at a time, when all of a group's are wanted.
_BATCH = 200

_NEWEST_FIRST = (GameRow.started_at.desc(), GameRow.id.desc())

recent: RevisionCache[Stored] = RevisionCache(100)


@dataclass(frozen=True)
class Archived:
    """A game with its id and history, as it is exported and imported."""

    uid: str
    game: Game
    history: tuple[Change, ...] = ()
    follows: str | None = None


def load(game_id: int, revision: int) -> Stored:
    """The game at that revision or a later one."""
    if stored := recent.get(game_id, revision):
        return stored
    found = _load(select(GameRow).where(GameRow.id == game_id))
    if not found:
        raise NotFoundError(_("This game has been erased."))
    [stored] = found
    return recent.put(game_id, stored.revision, stored)


def listed(group_id: int, skip: int, count: int, removed: bool = False) -> list[Stored]:
    """Games in progress, then finished ones, each the newest first."""
    games = select(GameRow).where(GameRow.group_id == group_id, GameRow.removed == removed)
    return _load(games.order_by(GameRow.in_play.desc(), *_NEWEST_FIRST).offset(skip).limit(count))


def last_games(group_ids: Collection[int]) -> dict[int, Stored]:
    """Each group's latest game. An imported game counts only if the group has no other."""

    def last(imported: bool) -> ScalarSelect[int]:
        ids = select(GameRow.id).where(_unremoved_in(GroupRow.id), GameRow.imported == imported)
        return ids.order_by(*_NEWEST_FIRST).limit(1).correlate(GroupRow).scalar_subquery()

    ids = select(func.coalesce(last(False), last(True))).where(GroupRow.id.in_(group_ids))
    return {game.group_id: game for game in _load(select(GameRow).where(GameRow.id.in_(ids)))}


def known_players(group_id: int) -> list[str]:
    """The names in the group's recent games, with those of imported games last."""
    rows: list[Any] = []
    with querying() as connection:
        for imported in False, True:
            games = select(GameRow).where(_unremoved_in(group_id), GameRow.imported == imported)
            latest = games.order_by(*_NEWEST_FIRST).limit(_RECENT_GAMES - len(rows))
            rows += connection.execute(latest).all()
    names: dict[str, str] = {}
    people = players.of_group(group_id)
    for row in rows:
        for seat in read_game(row, (), people).game.players:
            names.setdefault(name_key(seat.name), seat.name)
    return list(names.values())


def load_each(game_ids: Sequence[int]) -> Iterator[Stored]:
    for at in range(0, len(game_ids), _BATCH):
        yield from _load(select(GameRow).where(GameRow.id.in_(game_ids[at : at + _BATCH])))


def history(stored: Stored) -> list[Change]:
    changes = select(ChangeRow).where(ChangeRow.game_id == stored.id).order_by(ChangeRow.revision)
    with querying() as connection:
        rows = connection.execute(changes).all()
    people = players.of_group(stored.group_id)
    return [people.in_history(read_change(row)) for row in rows]


def archive(group_id: int, game_id: int | None = None) -> Iterator[Archived]:
    """One game, or the whole group with its removed games, oldest first."""
    wanted = GameRow.id == game_id if game_id else GameRow.group_id == group_id
    oldest_first = (GameRow.started_at, GameRow.id)
    with reading() as connection:
        ids = connection.scalars(select(GameRow.id).where(wanted).order_by(*oldest_first)).all()
        people = players.load(connection, [group_id])[group_id]
        for batch in (ids[at : at + _BATCH] for at in range(0, len(ids), _BATCH)):
            changes = select(ChangeRow).where(ChangeRow.game_id.in_(batch))
            histories = defaultdict(list)
            for row in connection.execute(changes.order_by(ChangeRow.revision)):
                histories[row.game_id].append(people.in_history(read_change(row)))
            games = select(GameRow).where(GameRow.id.in_(batch)).order_by(*oldest_first)
            for each in load_all(connection, games):
                past = tuple(histories[each.id])
                yield Archived(each.uid, each.game, past, each.follows)


def load_all(connection: Connection, games: Select[Any]) -> list[Stored]:
    hands = defaultdict(list)
    chosen = HandRow.game_id.in_(games.with_only_columns(GameRow.id))
    for hand in connection.execute(select(*HAND_COLUMNS).where(chosen)).all():
        hands[hand[0]].append(hand)
    rows = connection.execute(games).all()
    people = players.load(connection, {row.group_id for row in rows})
    return [read_game(row, hands[row.id], people[row.group_id]) for row in rows]


def _load(games: Select[Any]) -> list[Stored]:
    with reading() as connection:
        return load_all(connection, games)


def _unremoved_in(group: Any) -> ColumnElement[bool]:
    return and_(GameRow.group_id == group, GameRow.removed == false())
