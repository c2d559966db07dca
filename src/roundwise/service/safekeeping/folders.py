"""Where backups lie: in the data folder, and in a second one such as a USB stick.

Each event and each club list has a folder in both, named by its ``key``.
"""

import os
import re
import shutil
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from roundwise.model.errors import InvalidInput, NotFound
from roundwise.model.text import say
from roundwise.store.database import Database
from roundwise.store.preferences import preference, set_preference
from roundwise.store.whole_files import drafted

_SECOND_FOLDER = "second backup folder"
_STAMP = "%Y%m%d-%H%M%S-%f"
_NAME = re.compile(r"(\d{8}-\d{6}-\d{6}) (.*)")
_BETWEEN = " - "
_PART_BYTES = 48
"""The whole path then stays within Windows's 260 characters."""


class Kept(NamedTuple):
    path: Path
    at: str
    parts: list[str]
    """What the name says after the time."""


def write(database: Database, key: str, parts: list[str], extension: str, data: bytes) -> str:
    """Gives where and why it failed, if it did."""
    label = _BETWEEN.join(map(_for_any_disk, parts))
    name, problem = f"{datetime.now(UTC):{_STAMP}} {label}{extension}", ""
    for root, folder in _folders(database, key):
        try:
            # A missing root is a stick that was pulled out. Making it would hide that.
            root.stat()
            folder.mkdir(parents=True, exist_ok=True)
            with drafted(folder / name) as draft:
                draft.write_bytes(data)
        except OSError as error:
            problem = f"{root}: {error.strerror}"
    return problem


def _for_any_disk(words: str) -> str:
    """The name of a backup also stands in the API's addresses."""
    kept = (x if x == "-" or unicodedata.category(x)[0] in "LMN" else " " for x in words)
    plain = " ".join(filter(None, (each.strip("-") for each in "".join(kept).split())))
    return plain.encode()[:_PART_BYTES].decode(errors="ignore").strip()


def problem(database: Database, key: str) -> str:
    """That of the latest backup."""
    with database.reading() as connection:
        return preference(connection, f"backup problem {key}")


def note_problem(database: Database, key: str, found: str) -> None:
    if found != problem(database, key):
        with database.writing() as connection:
            set_preference(connection, f"backup problem {key}", found)


def kept(database: Database, key: str, extension: str) -> list[Kept]:
    """The latest first, from whichever folder has each."""
    found = {}
    for _, folder in reversed(list(_folders(database, key))):
        for path in _files(folder, extension):
            with suppress(ValueError):
                if named := _NAME.fullmatch(path.stem):
                    at = datetime.strptime(named[1], _STAMP).replace(tzinfo=UTC).isoformat()
                    found[path.name] = Kept(path, at, named[2].split(_BETWEEN))
    return sorted(found.values(), key=lambda each: each.at, reverse=True)


def _files(folder: Path, extension: str) -> list[Path]:
    try:
        return sorted(folder.glob(f"*{extension}"))
    except OSError:
        return []


def is_latest(database: Database, key: str, extension: str, data: bytes) -> bool:
    """In every folder."""
    try:
        latest = (_files(folder, extension)[-1] for _, folder in _folders(database, key))
        return all(path.read_bytes() == data for path in latest)
    except (IndexError, OSError):
        return False


def read(database: Database, key: str, extension: str, name: str) -> bytes:
    for each in kept(database, key, extension):
        if each.path.name == name:
            with suppress(OSError):
                return each.path.read_bytes()
    raise NotFound(say("That backup is no longer there."))


def discard(database: Database, key: str) -> None:
    for _, folder in _folders(database, key):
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


def _folders(database: Database, key: str) -> Iterator[tuple[Path, Path]]:
    """Each place that must exist, and the key's folder inside it."""
    yield database.folder, database.folder / "backups" / key
    if second := second_folder(database):
        yield Path(second), Path(second) / "Roundwise backups" / key
