"""Public addresses, hall screens and players' private links."""

import sqlalchemy as sa
from alembic import op

revision = "shares"
down_revision = "club_lists"


def upgrade() -> None:
    op.create_table(
        "shares",
        sa.Column(
            "event", sa.String(32), sa.ForeignKey("events.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("code", sa.String(16), nullable=False, unique=True),
        sa.Column("shared", sa.Boolean, nullable=False),
        sa.Column("listener", sa.Text, nullable=False),
        sa.Column("hall", sa.Text, nullable=False),
    )
    op.create_table(
        "private_links",
        sa.Column("token", sa.String(32), primary_key=True),
        sa.Column(
            "event", sa.String(32), sa.ForeignKey("events.id", ondelete="CASCADE"), nullable=False
        ),
        sa.Column("subject", sa.String(64), nullable=False),
        sa.UniqueConstraint("event", "subject"),
    )
