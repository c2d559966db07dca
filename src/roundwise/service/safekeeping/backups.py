"""Event files written before each round, in the data folder and in a second one."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from roundwise.formats.event_file import EXTENSION, pack
from roundwise.model.errors import InvalidInput, NotFound, RoundwiseError
from roundwise.model.text import say
from roundwise.store import events
from roundwise.store.database import Database
from roundwise.store.personal import read_personal
from roundwise.store.preferences import preference, set_preference

_SECOND_FOLDER = "second backup folder"
_STAMP = "%Y%m%d-%H%M%S-%f"
_NAME = re.compile(rf"(\d{{8}}-\d{{6}}-\d{{6}}) (?:before round (\d+)|.*){re.escape(EXTENSION)}")


@dataclass(frozen=True, slots=True)
class Backup:
    path: Path
    at: str
    before_round: int | None


def event_file(database: Database, event: str, *, personal: bool) -> bytes:
    with database.reading() as connection:
        version = events.listing(connection, event).version
        lines = list(events.read_lines(connection, event, 0, version))
        return pack(lines, read_personal(connection, event) if personal else {})


def back_up(database: Database, event: str, occasion: str) -> None:
    """Never holds up the round. A failure is kept for ``backup_problem`` to report."""
    name, problem = f"{datetime.now(UTC):{_STAMP}} {occasion}{EXTENSION}", ""
    with suppress(RoundwiseError):
        data = event_file(database, event, personal=True)
        for root, folder in _folders(database, event):
            try:
                # A missing root is a stick that was pulled out. Making it would hide that.
                root.stat()
                folder.mkdir(parents=True, exist_ok=True)
                _write_whole(folder / name, data)
            except OSError as error:
                problem = f"{root}: {error.strerror}"
        if problem != backup_problem(database, event):
            with database.writing() as connection:
                set_preference(connection, f"backup problem {event}", problem)


def _write_whole(path: Path, data: bytes) -> None:
    draft = path.with_suffix(".part")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def backup_problem(database: Database, event: str) -> str:
    """Where and why the latest backup failed, if it did."""
    with database.reading() as connection:
        return preference(connection, f"backup problem {event}")


def list_backups(database: Database, event: str) -> list[Backup]:
    """The latest first, from whichever folder has each."""
    found = {}
    for _, folder in reversed(list(_folders(database, event))):
        for path in folder.glob(f"*{EXTENSION}"):
            if parts := _NAME.fullmatch(path.name):
                at = datetime.strptime(parts[1], _STAMP).replace(tzinfo=UTC).isoformat()
                found[path.name] = Backup(path, at, int(parts[2]) if parts[2] else None)
    return sorted(found.values(), key=lambda backup: backup.at, reverse=True)


def read_backup(database: Database, event: str, name: str) -> bytes:
    for backup in list_backups(database, event):
        if backup.path.name == name:
            with suppress(OSError):
                return backup.path.read_bytes()
    raise NotFound(say("That backup is no longer there."))


def discard_backups(database: Database, event: str) -> None:
    for _, folder in _folders(database, event):
        shutil.rmtree(folder, ignore_errors=True)


def second_folder(database: Database) -> str:
    with database.reading() as connection:
        return preference(connection, _SECOND_FOLDER)


def set_second_folder(database: Database, text: str) -> None:
    """Empty text turns the second copy off."""
    if text:
        folder = Path(text).expanduser()
        if not (folder.is_absolute() and folder.is_dir() and os.access(folder, os.W_OK)):
            reason = say("“{folder}” is not the full path of a folder to write to.", folder=text)
            raise InvalidInput(reason)
        text = str(folder)
    with database.writing() as connection:
        set_preference(connection, _SECOND_FOLDER, text)


def _folders(database: Database, event: str) -> Iterator[tuple[Path, Path]]:
    """Each place that must exist, and the event's folder inside it."""
    yield database.folder, database.folder / "backups" / event
    if second := second_folder(database):
        yield Path(second), Path(second) / "Roundwise backups" / event
