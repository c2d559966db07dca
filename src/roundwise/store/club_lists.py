"""Clubs' rating lists: which events count, and what was said of members. No rating is stored."""

import json
from dataclasses import asdict, dataclass

from sqlalchemy import Column, Connection, ForeignKey, Integer, String, Table, Text, select

from roundwise.model.options import Options
from roundwise.ratings.club import Ruling
from roundwise.store.database import metadata
from roundwise.store.events import Listing, event_column, events

lists = Table(
    "club_lists",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("owner", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("system", String(32), nullable=False),
    Column("options", Text, nullable=False),
)


def _list_column() -> Column[str]:
    reference = ForeignKey("club_lists.id", ondelete="CASCADE")
    return Column("list", String(32), reference, primary_key=True)


counted = Table(
    "club_events",
    metadata,
    _list_column(),
    event_column(primary_key=True),
    Column("counted_at", String(32), nullable=False),
)

members = Table(
    "club_members",
    metadata,
    _list_column(),
    Column("key", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("start", Integer),
    Column("same_as", Text, nullable=False),
)


@dataclass(frozen=True, slots=True)
class ClubList:
    id: str
    owner: str
    """An account; empty on a laptop."""
    name: str
    system: str
    options: Options


def lists_of(connection: Connection, owner: str) -> list[ClubList]:
    rows = connection.execute(select(lists).where(lists.c.owner == owner).order_by(lists.c.name))
    return [
        ClubList(row.id, row.owner, row.name, row.system, json.loads(row.options)) for row in rows
    ]


def save_list(connection: Connection, club: ClubList) -> None:
    row = asdict(club) | {"options": json.dumps(dict(club.options))}
    if not connection.execute(lists.update().where(lists.c.id == club.id), row).rowcount:
        connection.execute(lists.insert(), row)


def delete_list(connection: Connection, club: str) -> None:
    connection.execute(lists.delete().where(lists.c.id == club))


def delete_lists_of(connection: Connection, owner: str) -> None:
    """So that a later account of the same name does not inherit them."""
    connection.execute(lists.delete().where(lists.c.owner == owner))


def counted_events(connection: Connection, club: str) -> list[Listing]:
    """In the order in which they were added."""
    query = select(events).join(counted, counted.c.event == events.c.id)
    query = query.where(counted.c.list == club).order_by(counted.c.counted_at, events.c.id)
    return [Listing(*row) for row in connection.execute(query)]


def count_event(connection: Connection, club: str, event: str, at: str) -> None:
    if all(each.id != event for each in counted_events(connection, club)):
        connection.execute(counted.insert(), {"list": club, "event": event, "counted_at": at})


def drop_event(connection: Connection, club: str, event: str) -> None:
    connection.execute(counted.delete().where(counted.c.list == club, counted.c.event == event))


def rulings(connection: Connection, club: str) -> list[Ruling]:
    rows = connection.execute(select(members).where(members.c.list == club).order_by("key"))
    return [Ruling(*row[1:]) for row in rows]


def save_ruling(connection: Connection, club: str, ruling: Ruling) -> None:
    drop_ruling(connection, club, ruling.key)
    connection.execute(members.insert(), {"list": club, **ruling._asdict()})


def drop_ruling(connection: Connection, club: str, key: str) -> None:
    connection.execute(members.delete().where(members.c.list == club, members.c.key == key))
