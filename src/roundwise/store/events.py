"""The list of events, and each event's journal."""

import json
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Column, Connection, ForeignKey, Integer, String, Table, Text, select

from roundwise.formats.journal_json import decode_change, decode_heading, encode_change
from roundwise.journal.changes import Change
from roundwise.model.errors import NotFound
from roundwise.model.text import say
from roundwise.store.database import metadata

events = Table(
    "events",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("name", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("revision", String(32), nullable=False),
    Column("changed_at", String(32), nullable=False),
)


def event_column(**options: Any) -> Column[str]:
    """The column that ties a row to its event, and takes the row along when the event goes."""
    return Column("event", String(32), ForeignKey("events.id", ondelete="CASCADE"), **options)


changes = Table(
    "changes",
    metadata,
    event_column(primary_key=True),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("undoes", Integer),
    Column("record", Text, nullable=False),
)


@dataclass(frozen=True, slots=True)
class Listing:
    id: str
    name: str
    version: int
    revision: str
    """Changes when the stored journal is rewritten, which tells every cache to start again."""
    changed_at: str


def listings(connection: Connection) -> list[Listing]:
    rows = connection.execute(select(events).order_by(events.c.changed_at.desc()))
    return [Listing(*row) for row in rows]


def listing(connection: Connection, event: str, *, lock: bool = False) -> Listing:
    query = select(events).where(events.c.id == event)
    row = connection.execute(query.with_for_update() if lock else query).first()
    if row is None:
        raise NotFound(say("There is no such event here."))
    return Listing(*row)


def add_event(connection: Connection, event: str, revision: str) -> None:
    values = {"id": event, "name": "", "version": 0, "revision": revision, "changed_at": ""}
    connection.execute(events.insert(), values)


def delete_event(connection: Connection, event: str) -> None:
    connection.execute(events.delete().where(events.c.id == event))


def append(connection: Connection, event: str, change: Change, name: str) -> None:
    record = json.dumps(encode_change(change), ensure_ascii=False, separators=(",", ":"))
    row = {"event": event, "version": change.version, "undoes": change.undoes, "record": record}
    connection.execute(changes.insert(), row)
    head = {"name": name, "version": change.version, "changed_at": change.at}
    connection.execute(events.update().where(events.c.id == event), head)


def read_changes(connection: Connection, event: str, after: int, through: int) -> list[Change]:
    return [decode_change(record) for record in _records(connection, event, after, through)]


def read_headings(connection: Connection, event: str, after: int, through: int) -> list[Change]:
    return [decode_heading(record) for record in _records(connection, event, after, through)]


def _records(connection: Connection, event: str, after: int, through: int) -> list[Any]:
    query = (
        select(changes.c.record)
        .where(changes.c.event == event, changes.c.version.between(after + 1, through))
        .order_by(changes.c.version)
    )
    return [json.loads(record) for record in connection.scalars(query)]


def undo_links(connection: Connection, event: str) -> list[tuple[int, int]]:
    query = select(changes.c.version, changes.c.undoes).where(
        changes.c.event == event, changes.c.undoes.is_not(None)
    )
    return [(row.version, row.undoes) for row in connection.execute(query)]
