"""The list of events, and each event's journal."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Column, Connection, ForeignKey, Integer, String, Table, Text, select

from roundwise.formats.journal_json import as_line, decode_change, decode_heading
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
    well_formed = event.isalnum()  # PostgreSQL will not even compare a NUL.
    row = (
        connection.execute(query.with_for_update() if lock else query).first()
        if well_formed
        else None
    )
    if row is None:
        raise NotFound(say("There is no such event here."))
    return Listing(*row)


def add_event(connection: Connection, event: str, revision: str) -> None:
    values = {"id": event, "name": "", "version": 0, "revision": revision, "changed_at": ""}
    connection.execute(events.insert(), values)


def delete_event(connection: Connection, event: str) -> None:
    connection.execute(events.delete().where(events.c.id == event))


def append(connection: Connection, event: str, new: Sequence[Change], name: str) -> None:
    rows = [
        {"event": event, "version": each.version, "undoes": each.undoes, "record": as_line(each)}
        for each in new
    ]
    connection.execute(changes.insert(), rows)
    head = {"name": name, "version": new[-1].version, "changed_at": new[-1].at}
    connection.execute(events.update().where(events.c.id == event), head)


def rewrite(connection: Connection, event: str, journal: Sequence[Change], revision: str) -> None:
    """Replace a whole journal, which only the redaction of a name does."""
    name = listing(connection, event).name
    connection.execute(changes.delete().where(changes.c.event == event))
    append(connection, event, journal, name)
    connection.execute(events.update().where(events.c.id == event), {"revision": revision})


def read_changes(connection: Connection, event: str, after: int, through: int) -> list[Change]:
    return [decode_change(record) for record in _records(connection, event, after, through)]


def read_headings(connection: Connection, event: str, after: int, through: int) -> list[Change]:
    return [decode_heading(record) for record in _records(connection, event, after, through)]


def _records(connection: Connection, event: str, after: int, through: int) -> Iterator[Any]:
    return map(json.loads, read_lines(connection, event, after, through))


def read_lines(connection: Connection, event: str, after: int, through: int) -> Iterable[str]:
    query = (
        select(changes.c.record)
        .where(changes.c.event == event, changes.c.version.between(after + 1, through))
        .order_by(changes.c.version)
    )
    return connection.scalars(query)


def undo_links(connection: Connection, event: str) -> list[tuple[int, int]]:
    query = select(changes.c.version, changes.c.undoes).where(
        changes.c.event == event, changes.c.undoes.is_not(None)
    )
    return [(row.version, row.undoes) for row in connection.execute(query)]
