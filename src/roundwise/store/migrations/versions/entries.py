"""Entry forms, and who has paid and checked in."""

import sqlalchemy as sa
from alembic import op

revision = "entries"
down_revision = "shares"


def _event() -> sa.Column[str]:
    key = sa.ForeignKey("events.id", ondelete="CASCADE")
    return sa.Column("event", sa.String(32), key, primary_key=True)


def upgrade() -> None:
    op.create_table(
        "applications",
        _event(),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("received", sa.String(32), nullable=False),
        sa.Column("state", sa.String(16), nullable=False),
        sa.Column("entrant", sa.Integer),
        sa.Column("form", sa.Text, nullable=False),
    )
    op.create_table(
        "entry_marks",
        _event(),
        sa.Column("entrant", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("paid", sa.Boolean, nullable=False),
        sa.Column("checked_in", sa.Boolean, nullable=False),
        sa.Column("awaited", sa.Integer, nullable=False),
    )
