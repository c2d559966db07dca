"""Each event's public address and its private links."""

from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import (
    Boolean,
    Column,
    Connection,
    String,
    Table,
    Text,
    UniqueConstraint,
    bindparam,
    func,
    select,
)

from roundwise.store.database import metadata
from roundwise.store.events import event_column, events
from roundwise.store.halls import halls
from roundwise.store.reach import Reach, carried

shares = Table(
    "shares",
    metadata,
    event_column(primary_key=True),
    Column("code", String(16), nullable=False, unique=True),
    Column("shared", Boolean, nullable=False),
    Column("listener", Text, nullable=False),
    info=carried(Reach.HOME, "The address leads to this installation."),
)

private_links = Table(
    "private_links",
    metadata,
    # Unlike an access token it is kept as it is, so that a slip can be printed again.
    Column("token", String(32), primary_key=True),
    event_column(nullable=False),
    Column("subject", String(64), nullable=False),
    UniqueConstraint("event", "subject"),
    info=carried(Reach.HOME, "A link lets its holder report results and withdraw."),
)


class Share(NamedTuple):
    event: str
    code: str
    """Names the event in public addresses. It stays when sharing is turned off and on."""
    shared: bool
    listener: str
    """The ``address:port`` at which a laptop last offered it to the network."""
    hall: str
    """JSON."""
    revision: str
    version: int


_SHARES = (
    select(shares, func.coalesce(halls.c.hall, "{}"), events.c.revision, events.c.version)
    .select_from(shares.join(events))
    .outerjoin(halls, halls.c.event == shares.c.event)
)
_BY_CODE = _SHARES.where(shares.c.code == bindparam("code"))


def share_by_code(connection: Connection, code: str) -> Share | None:
    row = connection.execute(_BY_CODE, {"code": code}).first()
    return Share(*row) if row else None


def share_of(connection: Connection, event: str) -> Share | None:
    row = connection.execute(_SHARES.where(shares.c.event == event)).first()
    return Share(*row) if row else None


def open_shares(connection: Connection) -> list[Share]:
    query = _SHARES.where(shares.c.shared).order_by(events.c.changed_at.desc())
    return [Share(*row) for row in connection.execute(query)]


def add_share(connection: Connection, event: str, code: str) -> None:
    row = {"event": event, "code": code, "shared": False, "listener": ""}
    connection.execute(shares.insert(), row)


def change_share(connection: Connection, event: str, **values: str | bool) -> None:
    connection.execute(shares.update().where(shares.c.event == event), values)


def set_listener(connection: Connection, listener: str) -> None:
    connection.execute(shares.update().where(shares.c.shared), {"listener": listener})


def links_of(connection: Connection, event: str, prefix: str) -> dict[str, str]:
    """Tokens by subject, for the subjects that start with ``prefix``."""
    columns = private_links.c
    query = select(columns.subject, columns.token).where(
        columns.event == event, columns.subject.startswith(prefix)
    )
    return {row.subject: row.token for row in connection.execute(query)}


def subject_of(connection: Connection, event: str, token: str) -> str | None:
    columns = private_links.c
    query = select(columns.subject).where(columns.event == event, columns.token == token)
    subject: str | None = connection.scalar(query)
    return subject


def add_links(connection: Connection, event: str, tokens: Mapping[str, str]) -> None:
    rows = [{"event": event, "subject": key, "token": token} for key, token in tokens.items()]
    if rows:
        connection.execute(private_links.insert(), rows)


def delete_links(connection: Connection, event: str, prefix: str) -> None:
    columns = private_links.c
    connection.execute(
        private_links.delete().where(columns.event == event, columns.subject.startswith(prefix))
    )
