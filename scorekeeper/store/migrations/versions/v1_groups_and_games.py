"""Groups, games, hands and the change log."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "settings",
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("value", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("name", name="pk_settings"),
    )
    op.create_table(
        "groups",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("edit_key", sa.Text, nullable=False),
        sa.Column("watch_key", sa.Text, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("creator", sa.Text, nullable=False),
        sa.Column("last_game_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_groups"),
        sa.UniqueConstraint("edit_key", name="uq_groups_edit_key"),
        sa.UniqueConstraint("watch_key", name="uq_groups_watch_key"),
        sa.Index("ix_groups_creator", "creator", "created_at"),
        sa.Index("ix_groups_latest", "last_game_at"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "games",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("group_id", sa.Integer, nullable=False),
        sa.Column("uid", sa.Text, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("started_at", sa.DateTime, nullable=False),
        sa.Column("origin", sa.Text),
        sa.Column("rematch", sa.Text),
        sa.Column("in_play", sa.Boolean, nullable=False),
        sa.Column("removed", sa.Boolean, nullable=False),
        sa.Column("first_dealer", sa.Integer, nullable=False),
        sa.Column("length", sa.Integer),
        sa.Column("rules", sa.Text, nullable=False),
        sa.Column("next_rules", sa.Text),
        sa.Column("seats", sa.Text, nullable=False),
        sa.Column("seat_order", sa.Text, nullable=False),
        sa.Column("knockers", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_games"),
        _belongs("games", "group_id", "groups.id"),
        sa.UniqueConstraint("group_id", "uid", name="uq_games_group_id_uid"),
        sa.UniqueConstraint("origin", name="uq_games_origin"),
        sa.Index("ix_games_latest", "group_id", "removed", "started_at", "id"),
        sa.Index("ix_games_listed", "group_id", "removed", "in_play", "started_at", "id"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "hands",
        sa.Column("game_id", sa.Integer, nullable=False),
        sa.Column("hole", sa.Integer, nullable=False),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("cards", sa.Text),
        sa.Column("total", sa.Integer),
        sa.Column("adjustment", sa.Integer),
        sa.Column("note", sa.Text),
        sa.PrimaryKeyConstraint("game_id", "hole", "seat", name="pk_hands"),
        _belongs("hands", "game_id", "games.id"),
    )
    op.create_table(
        "changes",
        sa.Column("game_id", sa.Integer, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("change_id", sa.Text),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.Column("author", sa.Text),
        sa.Column("undoes", sa.Integer),
        sa.Column("edits", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("game_id", "revision", name="pk_changes"),
        _belongs("changes", "game_id", "games.id"),
        sa.UniqueConstraint("game_id", "change_id", name="uq_changes_game_id_change_id"),
    )


def _belongs(table: str, column: str, parent: str) -> sa.ForeignKeyConstraint:
    name = f"fk_{table}_{column}"
    return sa.ForeignKeyConstraint([column], [parent], name=name, ondelete="CASCADE")
