"""A stored event as a file, and the backups that are made of it."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import Connection

from roundwise.formats.event_file import EXTENSION, pack
from roundwise.formats.exchange import Beside
from roundwise.model.errors import RoundwiseError
from roundwise.model.people import Personal
from roundwise.model.text import Text
from roundwise.service.safekeeping import club_backups, folders
from roundwise.service.safekeeping.occasions import ON_REQUEST, Occasion
from roundwise.store import applications, carrying, club_lists, events
from roundwise.store.applications import State
from roundwise.store.damage import Damaged
from roundwise.store.database import Database
from roundwise.store.personal import read_personal

DAMAGED = "damaged"
"""The problem of a backup that failed through the event, and not through a folder."""


@dataclass(frozen=True, slots=True)
class Backup:
    path: Path
    at: str
    occasion: Occasion


def beside_journal(connection: Connection, event: str, personal: bool) -> tuple[Beside, list[Text]]:
    """Also gives what is damaged, and therefore missing."""
    rows, damage = carrying.take_out(connection, event, personal=personal)
    tables = dict(rows)
    people = {
        row["person"]: Personal(row["born"], row["contact"], row["emergency_contact"])
        for row in tables.pop("personal", ())
    }
    return Beside(people, tables, event, {} if personal else _left_out(connection, event)), damage


def _left_out(connection: Connection, event: str) -> Mapping[str, int]:
    forms = applications.counts(connection, event)
    return {
        "births": sum(bool(each.born) for each in read_personal(connection, event).values()),
        "forms": forms[State.NEW] + forms[State.WAITING],
    }


def _packed(connection: Connection, event: str, personal: bool) -> tuple[bytes, list[Text]]:
    lines = events.read_lines(connection, event, events.listing(connection, event).version)
    beside, damage = beside_journal(connection, event, personal)
    return pack(lines, beside), damage


def event_file(database: Database, event: str, *, personal: bool) -> bytes:
    with database.snapshot() as connection:
        data, damage = _packed(connection, event, personal)
    if damage:
        raise Damaged(event, damage[0])
    return data


def back_up(database: Database, event: str, occasion: Occasion = ON_REQUEST) -> None:
    """Never stops play. A failure is kept for ``backup_problem`` to report."""
    with suppress(RoundwiseError):
        try:
            with database.snapshot() as connection:
                name = events.listing(connection, event).name
                clubs = club_lists.lists_counting(connection, event)
                data, damage = _packed(connection, event, personal=True)
        except Damaged:
            folders.note_problem(database, event, DAMAGED)
            return
        parts = [name, *filter(None, [occasion.where]), occasion.in_a_name]
        problem = folders.write(database, event, parts, EXTENSION, data)
        folders.note_problem(database, event, problem or (DAMAGED if damage else ""))
        for club in clubs:
            club_backups.back_up(database, club)


def backup_problem(database: Database, event: str) -> str:
    """Where and why the latest backup failed, if it did."""
    return folders.problem(database, event)


def list_backups(database: Database, event: str) -> list[Backup]:
    """The latest first."""
    return [
        Backup(path, at, Occasion.named(" ".join(parts[1:-1]), parts[-1]))
        for path, at, parts in folders.kept(database, event, EXTENSION)
    ]


def read_backup(database: Database, event: str, name: str) -> bytes:
    return folders.read(database, event, EXTENSION, name)
