"""Clubs' own rating lists."""

import sqlalchemy as sa
from alembic import op

revision = "club_lists"
down_revision = "events"


def _key(name: str, table: str) -> sa.Column[str]:
    reference = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
    return sa.Column(name, sa.String(32), reference, primary_key=True)


def upgrade() -> None:
    op.create_table(
        "club_lists",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("owner", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("system", sa.String(32), nullable=False),
        sa.Column("options", sa.Text, nullable=False),
    )
    op.create_table(
        "club_events",
        _key("list", "club_lists"),
        _key("event", "events"),
        sa.Column("counted_at", sa.String(32), nullable=False),
    )
    op.create_table(
        "club_members",
        _key("list", "club_lists"),
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("start", sa.Integer),
        sa.Column("same_as", sa.Text, nullable=False),
    )
