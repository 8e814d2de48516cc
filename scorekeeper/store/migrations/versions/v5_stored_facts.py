"""Facts that used to be inferred."""

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.add_column("groups", sa.Column("erased_at", sa.DateTime))
