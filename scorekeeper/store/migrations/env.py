"""Alembic runs this file. `scorekeeper.store.upgrade` supplies the connection and transaction."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], render_as_batch=True)
context.run_migrations()
