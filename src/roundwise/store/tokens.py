"""Access tokens. Only a digest is kept, so a copy of the store signs nobody in."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from hashlib import sha256

from sqlalchemy import Column, Connection, String, Table, Text, select

from roundwise.store.database import metadata
from roundwise.store.events import event_column

tokens = Table(
    "tokens",
    metadata,
    Column("digest", String(64), primary_key=True),
    Column("role", String(32), nullable=False),
    Column("holder", Text, nullable=False),
    event_column(index=True),
    Column("created_at", String(32), nullable=False),
)


@dataclass(frozen=True, slots=True)
class Grant:
    digest: str
    role: str
    holder: str
    """The name that the history shows."""
    event: str | None
    """``None`` covers every event."""
    created_at: str


def digest(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


def add_grant(connection: Connection, grant: Grant) -> None:
    connection.execute(tokens.insert(), asdict(grant))


def grants_for(connection: Connection, presented: Iterable[str]) -> list[Grant]:
    query = select(tokens).where(tokens.c.digest.in_([digest(token) for token in presented]))
    return [Grant(*row) for row in connection.execute(query)]
