"""Bring a store's tables up to date, after copying it."""

from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from roundwise.model.errors import NotFound, Refused
from roundwise.model.text import say
from roundwise.store import copies


def _config(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    folder = str(Path(__file__).parent / "migrations")
    config.set_main_option("script_location", folder.replace("%", "%%"))
    return config


@cache
def _revisions() -> tuple[frozenset[str], frozenset[str]]:
    """All that this version knows, and the latest."""
    scripts = ScriptDirectory.from_config(_config())
    known = frozenset(script.revision for script in scripts.walk_revisions())
    return known, frozenset(scripts.get_heads())


def upgrade(connection: Connection, revision: str) -> None:
    command.upgrade(_config(connection), revision)


def _current(connection: Connection) -> tuple[str, ...]:
    current = MigrationContext.configure(connection).get_current_heads()
    if not _revisions()[0].issuperset(current):
        raise Refused(
            say(
                "This store was made by a newer Roundwise. Please upgrade to open it.",
                id="store.too-new",
            )
        )
    return current


def migrate(connection: Connection, backups: Path) -> None:
    current = _current(connection)
    if _revisions()[1] == set(current):
        return
    if current:
        copies.discard_unfinished(backups, copies.BEFORE_UPGRADE)
        copy_to(connection, backups / copies.new_name(copies.BEFORE_UPGRADE))
    upgrade(connection, "heads")


def copy_to(source: Connection, path: Path) -> None:
    """Into an SQLite file of the same revision, whichever database the source is."""
    revisions = _current(source)
    if not revisions:
        raise NotFound(say("There is no store here to copy.", id="store.none"))

    def make_tables(target: Connection) -> None:
        for revision in revisions:
            upgrade(target, revision)

    copies.write_copy(source, path, make_tables)
