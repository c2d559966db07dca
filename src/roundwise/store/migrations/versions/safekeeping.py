"""Hall notices apart from public addresses, what undo puts back, and start-up links that end."""

import sqlalchemy as sa
from alembic import op

revision = "safekeeping"
down_revision = "entries"


def _key(name: str, table: str) -> sa.Column[str]:
    reference = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
    return sa.Column(name, sa.String(32), reference, primary_key=True)


def upgrade() -> None:
    op.create_table("halls", _key("event", "events"), sa.Column("hall", sa.Text, nullable=False))
    op.execute("INSERT INTO halls (event, hall) SELECT event, hall FROM shares")
    op.drop_column("shares", "hall")
    op.create_table(
        "personal_edits",
        _key("event", "events"),
        sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("person", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("detail", sa.String(32), primary_key=True),
        sa.Column("was", sa.Text, nullable=False),
        sa.Column("became", sa.Text, nullable=False),
    )
    op.create_table(
        "club_undo",
        _key("list", "club_lists"),
        sa.Column("mark", sa.String(32), nullable=False),
        sa.Column("rulings", sa.Text, nullable=False),
    )
    # Nothing tells which of these links a program sends as its token.
    op.execute(
        "UPDATE tokens SET kind = 'start-up-in-use' "
        "WHERE kind = 'link' AND event IS NULL AND account IS NULL"
    )
