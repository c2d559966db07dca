"""Events, their journals, personal data, and who has access."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "events"
down_revision = None


def _event_column(**options: Any) -> sa.Column[str]:
    reference = sa.ForeignKey("events.id", ondelete="CASCADE")
    return sa.Column("event", sa.String(32), reference, **options)


def _account_column(**options: Any) -> sa.Column[str]:
    reference = sa.ForeignKey("accounts.name", ondelete="CASCADE")
    return sa.Column("account", sa.String(64), reference, index=True, **options)


def upgrade() -> None:
    op.create_table(
        "events",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("revision", sa.String(32), nullable=False),
        sa.Column("changed_at", sa.String(32), nullable=False),
    )
    op.create_table(
        "changes",
        _event_column(primary_key=True),
        sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("undoes", sa.Integer),
        sa.Column("record", sa.Text, nullable=False),
    )
    op.create_table(
        "personal",
        _event_column(primary_key=True),
        sa.Column("person", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("born", sa.Text, nullable=False),
        sa.Column("contact", sa.Text, nullable=False),
        sa.Column("emergency_contact", sa.Text, nullable=False),
    )
    op.create_table(
        "accounts",
        sa.Column("name", sa.String(64), primary_key=True),
        sa.Column("password", sa.Text, nullable=False),
        sa.Column("admin", sa.Boolean, nullable=False),
    )
    op.create_table(
        "tokens",
        sa.Column("digest", sa.String(64), primary_key=True),
        sa.Column("role", sa.String(32), nullable=False),
        sa.Column("holder", sa.Text, nullable=False),
        _event_column(index=True),
        sa.Column("created_at", sa.String(32), nullable=False),
        sa.Column("kind", sa.String(32), nullable=False),
        _account_column(),
    )
    op.create_table(
        "roles",
        _event_column(primary_key=True),
        _account_column(primary_key=True),
        sa.Column("role", sa.String(32), nullable=False),
    )
    op.create_table(
        "attempts",
        sa.Column("key", sa.String(64), primary_key=True),
        sa.Column("count", sa.Integer, nullable=False),
        sa.Column("until", sa.BigInteger, nullable=False, index=True),
    )
    op.create_table(
        "preferences",
        sa.Column("name", sa.String(64), primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
