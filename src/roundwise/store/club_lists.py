"""Clubs' rating lists: which events count, and what was said of members. No rating is stored."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass

from sqlalchemy import Column, Connection, ForeignKey, Integer, String, Table, Text, select

from roundwise.formats.journal_json import adapter
from roundwise.model.options import Options
from roundwise.ratings.club import Ruling
from roundwise.store.database import metadata
from roundwise.store.events import Listing, event_column, events
from roundwise.store.reach import Reach, carried

lists = Table(
    "club_lists",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("owner", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("system", String(32), nullable=False),
    Column("options", Text, nullable=False),
    info=carried(Reach.CLUB_LIST),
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
    info=carried(Reach.HOME, "The list is here. Its own file names the events that count."),
)

members = Table(
    "club_members",
    metadata,
    _list_column(),
    Column("key", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("start", Integer),
    Column("same_as", Text, nullable=False),
    info=carried(Reach.CLUB_LIST),
)

undo = Table(
    "club_undo",
    metadata,
    _list_column(),
    Column("mark", String(32), nullable=False),
    Column("rulings", Text, nullable=False),
    info=carried(Reach.LEFT_OUT, "It serves the Undo button of the latest change alone."),
)


@dataclass(frozen=True, slots=True)
class ClubList:
    id: str
    owner: str
    """An account; empty on a laptop."""
    name: str
    system: str
    options: Options
    damaged: bool = False
    """Its options cannot be read, so the usual ones stand in."""


def lists_of(connection: Connection, owner: str) -> list[ClubList]:
    rows = connection.execute(select(lists).where(lists.c.owner == owner).order_by(lists.c.name))
    return [_club(*row) for row in rows]


def lists_counting(connection: Connection, event: str) -> list[ClubList]:
    rows = connection.execute(select(lists).join(counted).where(counted.c.event == event))
    return [_club(*row) for row in rows]


def _club(club: str, owner: str, name: str, system: str, options: str) -> ClubList:
    try:
        return ClubList(club, owner, name, system, adapter(dict[str, str]).validate_json(options))
    except ValueError:
        return ClubList(club, owner, name, system, {}, damaged=True)


def save_list(connection: Connection, club: ClubList) -> None:
    row = asdict(club) | {"options": json.dumps(dict(club.options))}
    del row["damaged"]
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


def counted_times(connection: Connection, club: str) -> dict[str, str]:
    """By event."""
    rows = connection.execute(select(counted).where(counted.c.list == club))
    return {row.event: row.counted_at for row in rows}


def count_event(connection: Connection, club: str, event: str, at: str) -> None:
    if all(each.id != event for each in counted_events(connection, club)):
        connection.execute(counted.insert(), {"list": club, "event": event, "counted_at": at})


def drop_event(connection: Connection, club: str, event: str) -> None:
    connection.execute(counted.delete().where(counted.c.list == club, counted.c.event == event))


def rulings(connection: Connection, club: str) -> list[Ruling]:
    rows = connection.execute(select(members).where(members.c.list == club).order_by("key"))
    return [Ruling(*row[1:]) for row in rows]


def set_rulings(connection: Connection, club: str, new: Sequence[Ruling]) -> None:
    """All of them. What could be undone before no longer can."""
    connection.execute(undo.delete().where(undo.c.list == club))
    connection.execute(members.delete().where(members.c.list == club))
    if new:
        connection.execute(members.insert(), [{"list": club, **each._asdict()} for each in new])


def lock(connection: Connection, club: str) -> None:
    connection.execute(select(lists.c.id).where(lists.c.id == club).with_for_update())


def keep_for_undo(connection: Connection, club: str, mark: str, old: Sequence[Ruling]) -> None:
    connection.execute(undo.insert(), {"list": club, "mark": mark, "rulings": json.dumps(old)})


def kept_for_undo(connection: Connection, club: str, mark: str) -> list[Ruling] | None:
    """``None`` unless ``mark`` is that of the latest change."""
    kept = connection.execute(select(undo).where(undo.c.list == club)).first()
    if kept is None or kept.mark != mark:
        return None
    return [Ruling(*each) for each in json.loads(kept.rulings)]
