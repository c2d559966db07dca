"""Alembic runs this inside the transaction that ``store.migrate`` opened."""

from alembic import context

if __name__ != "roundwise.store.migrations.env":  # Importing the module migrates nothing.
    context.configure(connection=context.config.attributes["connection"])
    context.run_migrations()
