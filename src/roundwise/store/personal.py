"""Birth dates and contacts, kept beside the journal so that they can be erased."""

from collections.abc import Mapping
from dataclasses import asdict

from sqlalchemy import Column, Connection, Integer, Table, Text, bindparam, select

from roundwise.model.people import Personal, PersonId
from roundwise.store.database import metadata
from roundwise.store.events import event_column

personal = Table(
    "personal",
    metadata,
    event_column(primary_key=True),
    Column("person", Integer, primary_key=True, autoincrement=False),
    Column("born", Text, nullable=False),
    Column("contact", Text, nullable=False),
    Column("emergency_contact", Text, nullable=False),
    info={"personal": True},
)


def read_personal(connection: Connection, event: str) -> dict[PersonId, Personal]:
    rows = connection.execute(select(personal).where(personal.c.event == event))
    return {row.person: Personal(row.born, row.contact, row.emergency_contact) for row in rows}


def write_personal(connection: Connection, event: str, data: Mapping[PersonId, Personal]) -> None:
    if not data:
        return
    old = personal.delete().where(personal.c.event == event, personal.c.person == bindparam("who"))
    connection.execute(old, [{"who": person} for person in data])
    rows = [{"event": event, "person": person, **asdict(each)} for person, each in data.items()]
    connection.execute(personal.insert(), rows)


def erase_personal(connection: Connection, event: str) -> None:
    for table in reversed(metadata.sorted_tables):
        if table.info.get("personal"):
            connection.execute(table.delete().where(table.c.event == event))
