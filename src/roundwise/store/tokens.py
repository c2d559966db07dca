"""Access tokens. Only a digest is kept, so a copy of the store signs nobody in."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from hashlib import sha256

from sqlalchemy import Column, ColumnElement, Connection, String, Table, Text, select

from roundwise.store.accounts import account_column
from roundwise.store.database import metadata
from roundwise.store.events import event_column
from roundwise.store.reach import Reach, carried

tokens = Table(
    "tokens",
    metadata,
    Column("digest", String(64), primary_key=True),
    Column("role", String(32), nullable=False),
    Column("holder", Text, nullable=False),
    event_column(index=True),
    Column("created_at", String(32), nullable=False),
    Column("kind", String(32), nullable=False),
    account_column(),
    info=carried(Reach.HOME, "A token lets its holder in.", typed=("holder",)),
)


@dataclass(frozen=True, slots=True)
class Grant:
    digest: str
    role: str
    holder: str
    """The name that the history shows."""
    event: str | None
    """``None`` covers every event of the account, or of a store without accounts."""
    created_at: str
    kind: str = "link"
    """``link``, ``session``, ``api`` or one of the stages of a start-up link."""
    account: str | None = None


def digest(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


def add_grant(connection: Connection, grant: Grant) -> None:
    connection.execute(tokens.insert(), asdict(grant))


def grants_for(connection: Connection, presented: Iterable[str]) -> list[Grant]:
    """In the order presented."""
    digests = [digest(token) for token in presented]
    found = grants_where(connection, tokens.c.digest.in_(digests))
    return sorted(found, key=lambda grant: digests.index(grant.digest))


def grants_where(connection: Connection, *conditions: ColumnElement[bool]) -> list[Grant]:
    query = select(tokens).where(*conditions).order_by(tokens.c.created_at)
    return [Grant(*row) for row in connection.execute(query)]


def revoke_where(connection: Connection, *conditions: ColumnElement[bool]) -> None:
    connection.execute(tokens.delete().where(*conditions))


def renew_where(connection: Connection, kind: str, at: str, condition: ColumnElement[bool]) -> None:
    connection.execute(tokens.update().where(condition).values(kind=kind, created_at=at))
