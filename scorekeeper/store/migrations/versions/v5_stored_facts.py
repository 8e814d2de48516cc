"""Facts that used to be inferred."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.add_column("groups", sa.Column("erased_at", sa.DateTime))
    _store_follows()


def _store_follows() -> None:
    """Each game named its next one. Now each names the one that it was started from."""
    op.add_column("games", sa.Column("follows", sa.Text))
    names = ("id", "group_id", "uid", "removed", "rematch", "follows")
    games = sa.table("games", *map(sa.column, names))
    later = games.alias()
    is_next = sa.and_(later.c.group_id == games.c.group_id, later.c.uid == games.c.rematch)
    links = sa.select(games.c.id, games.c.uid, games.c.removed, later.c.id.label("next"))
    before: dict[int, Any] = {}
    for game in op.get_bind().execute(links.join(later, is_next).order_by(games.c.id.desc())):
        # A game that took another's place was named by both that one and the one before it.
        first = game.next
        while first in before:
            first = before[first].id
        if game.id < first:
            before[first] = game
    values = []
    for game_id, game in sorted(before.items()):
        # A removed game is passed over, unless it is the first of its chain.
        before[game_id] = before.get(game.id, game) if game.removed else game
        values.append({"game": game_id, "follows": before[game_id].uid})
    if values:
        op.get_bind().execute(games.update().where(games.c.id == sa.bindparam("game")), values)
    # In place, with no copy of the table, so that its children and its ids are left alone.
    op.drop_column("games", "rematch")
    op.create_index("ix_games_follows", "games", ["group_id", "follows", "removed", "id"])
