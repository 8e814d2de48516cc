"""Saved rule sets, teams, playoffs, past dealers and holes sat out."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    for name in ("teams", "playoffs", "dealt"):
        op.add_column("games", sa.Column(name, sa.Text, nullable=False, server_default="[]"))
    op.add_column(
        "hands", sa.Column("sat_out", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.create_table(
        "rule_sets",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("group_id", sa.Integer, nullable=False),
        sa.Column("rules", sa.Text, nullable=False),
        sa.Column("used_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_rule_sets"),
        sa.ForeignKeyConstraint(
            ["group_id"], ["groups.id"], name="fk_rule_sets_group_id", ondelete="CASCADE"
        ),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_rule_sets_group", "rule_sets", ["group_id"])
