"""Adding the games of a file to a group."""

from collections.abc import Sequence

from sqlalchemy import select

from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.store.adding import NewGroup, Started, enter_group, insert_game
from scorekeeper.store.database import writing
from scorekeeper.store.games import Archived
from scorekeeper.store.groups import Group
from scorekeeper.store.models import GameRow
from scorekeeper.store.rule_sets import add_missing


def import_games(
    home: Group | NewGroup, games: list[Archived], rule_sets: Sequence[Rules] = ()
) -> tuple[Started, int]:
    """Add what the group lacks. Returns the latest game, and how many were new."""
    latest = max(reversed(games), key=lambda game: (not game.game.removed, game.started_at))
    with writing() as connection:
        group = enter_group(connection, home, latest.game)
        known = set(connection.scalars(select(GameRow.uid).where(GameRow.group_id == group.id)))
        new = [game for game in games if game.uid not in known]
        for game in new:
            insert_game(connection, group.id, game)
        add_missing(connection, group.id, rule_sets)
    return Started(group, latest.uid), len(new)
