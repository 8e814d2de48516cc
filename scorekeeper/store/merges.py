"""Changes to a player that reach all of a group's games: merging, renaming and their colour."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pydantic_core import from_json
from sqlalchemy import Connection, select, update

from scorekeeper.golf.days import When, when_of
from scorekeeper.golf.errors import ConflictError, GolfError
from scorekeeper.golf.names import clean_name, name_key, stored_key
from scorekeeper.store import groups, players
from scorekeeper.store.database import querying, writing
from scorekeeper.store.models import GameRow
from scorekeeper.store.players import Players
from scorekeeper.text.language import _


class Merge(NamedTuple):
    player: str
    old: str
    new: str
    games: int


class Lineup(NamedTuple):
    uid: str
    when: When
    removed: bool
    ids: list[str]
    names: dict[str, str]
    """The names that the game shows, by `name_key`."""


class PlayedTogetherError(GolfError):
    def __init__(self, old: str, new: str, game: Lineup) -> None:
        if game.removed:
            super().__init__(
                _(
                    "{old} and {new} both played in a removed game, so are two people.",
                    old=old,
                    new=new,
                )
            )
        else:
            super().__init__(
                _("{old} and {new} both played in one game, so are two people.", old=old, new=new)
            )
        self.game = game


class NameTakenError(ConflictError):
    """Giving one player another's name is a merge."""

    def __init__(self, name: str) -> None:
        super().__init__(_("{name} is another player in this group.", name=name))
        self.name = name


class Lineups:
    """A group's players and who sat in each of its games, read once."""

    def __init__(self, group_id: int) -> None:
        columns = GameRow.uid, GameRow.started_at, GameRow.date_precision, GameRow.removed
        query = select(*columns, GameRow.seats).where(GameRow.group_id == group_id)
        with querying() as connection:
            rows = connection.execute(query.order_by(GameRow.started_at, GameRow.id)).all()
        self.group_id, self.players = group_id, players.of_group(group_id)
        self.games: list[Lineup] = []
        for uid, started_at, precision, removed, seats in rows:
            ids = [seat["player"] for seat in from_json(seats)]
            names = {name_key(player.name): player.name for player in self.players.shown(ids)}
            self.games.append(Lineup(uid, when_of(started_at, precision), removed, ids, names))

    def merges(self) -> list[Merge]:
        """Every merge, the latest first."""
        chain = self.players.merge_chain
        counts = Counter(p.id for game in self.games for id in game.ids for p in chain(id))
        return [Merge(p.id, p.name, chain(p.id)[1].name, counts[p.id]) for p in self.players.merges]

    def names(self, removed: bool = False) -> dict[str, str]:
        """Everyone's name, by `name_key`. With `removed`, removed games count too."""
        games = (game for game in self.games if removed or not game.removed)
        return {key: name for game in games for key, name in game.names.items()}

    def plan_merge(self, old: str, new: str) -> list[Lineup]:
        """The games that a merge would change. Raises if the two cannot be merged."""
        if name_key(old) == name_key(new):
            raise GolfError(_("Choose two different players."))
        for name in old, new:
            if name_key(into := self.players.now_called(name)) != name_key(name):
                raise GolfError(
                    _(
                        "{name} is merged into {into} already. Undo that first.",
                        name=name,
                        into=into,
                    )
                )
        games = [game for game in self.games if name_key(old) in game.names]
        if both := next((game for game in reversed(games) if name_key(new) in game.names), None):
            raise PlayedTogetherError(old, new, both)
        return games


def merge(lineups: Lineups, old: str, new: str) -> int:
    """Merge the player `old` into `new`, and return how many games changed."""
    games = lineups.plan_merge(old, new)
    with _changing(lineups.group_id) as (connection, people):
        people.merge(old, new)
        players.save(connection, lineups.group_id, people)
    return len(games)


def undo(group_id: int, player: str) -> tuple[str, str] | None:
    """Undo a player's merge. Returns the two names, or None if it was undone already."""
    lineups = Lineups(group_id)
    people = lineups.players
    for game in (game for game in lineups.games if player in game.ids):
        # Release 1.1 let a newcomer take a merged name.
        name = people[player].name
        if sum(stored_key(people[id].name) == stored_key(name) for id in game.ids) > 1:
            raise GolfError(
                _(
                    "One game would have two players called {name}. Rename the other first.",
                    name=name,
                )
            )
    with _changing(group_id) as (connection, people):
        if not (old := next((each for each in people.merges if each.id == player), None)):
            return None
        players.change(connection, group_id, [old], merged_into=None, merged_at=None)
        return old.name, people.merge_chain(player)[-1].name


def rename(group_id: int, old: str, new: str) -> None:
    new = clean_name(new)
    is_respelling = name_key(old) == name_key(new)
    if not is_respelling and (taken := Lineups(group_id).names(removed=True).get(name_key(new))):
        raise NameTakenError(taken)
    with _changing(group_id) as (connection, people):
        if not is_respelling and any(name_key(p.name) == name_key(new) for p in people.merges):
            raise GolfError(
                _("{new} was merged into another player. Undo that under Records first.", new=new)
            )
        players.change(connection, group_id, people.called(old), name=new)


def set_colour(group_id: int, name: str, colour: int | None) -> None:
    with _changing(group_id) as (connection, people):
        players.change(connection, group_id, people.called(name), colour=colour)


@contextmanager
def _changing(group_id: int) -> Iterator[tuple[Connection, Players]]:
    """A transaction that locks the group, and ends by raising every game's revision."""
    with writing() as connection:
        groups.lock(connection, group_id)
        yield connection, players.load(connection, [group_id])[group_id]
        # Any game may now show another name, and caches and phones go by the revision.
        games = update(GameRow).where(GameRow.group_id == group_id)
        connection.execute(games.values(revision=GameRow.revision + 1))
