"""Birth dates and contacts, kept beside the journal so that they can be erased."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict

from sqlalchemy import Column, Connection, Integer, String, Table, Text, bindparam, select

from roundwise.journal.personal_edits import Detail, Edit
from roundwise.model.people import Personal, PersonId
from roundwise.model.text import say
from roundwise.store.database import metadata
from roundwise.store.events import event_column
from roundwise.store.reach import Reach, carried

_DAMAGE = say("A birth date or a contact cannot be read.")

personal = Table(
    "personal",
    metadata,
    event_column(primary_key=True),
    Column("person", Integer, primary_key=True, autoincrement=False),
    Column("born", Text, nullable=False),
    Column("contact", Text, nullable=False),
    Column("emergency_contact", Text, nullable=False),
    info=carried(Reach.PERSONAL, damage=_DAMAGE, typed=("contact", "emergency_contact")),
)

personal_edits = Table(
    "personal_edits",
    metadata,
    event_column(primary_key=True),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("person", Integer, primary_key=True, autoincrement=False),
    Column("detail", String(32), primary_key=True),
    Column("was", Text, nullable=False),
    Column("became", Text, nullable=False),
    info=carried(
        Reach.PERSONAL, damage=_DAMAGE, shapes={"detail": Detail}, typed=("was", "became")
    ),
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


def read_edits(connection: Connection, event: str, version: int) -> list[Edit]:
    own = personal_edits.c.event == event, personal_edits.c.version == version
    rows = connection.execute(select(personal_edits).where(*own))
    return [Edit(row.person, Detail(row.detail), row.was, row.became) for row in rows]


def add_edits(connection: Connection, event: str, version: int, made: Sequence[Edit]) -> None:
    if made:
        rows = [{"event": event, "version": version, **each._asdict()} for each in made]
        connection.execute(personal_edits.insert(), rows)


def forget_person(connection: Connection, event: str, person: PersonId) -> None:
    for table in (personal, personal_edits):
        connection.execute(table.delete().where(table.c.event == event, table.c.person == person))
