"""Bring a store's tables up to date, after copying it."""

from collections.abc import Sequence
from datetime import datetime
from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, MetaData, NullPool, create_engine, select

from roundwise.model.errors import Refused
from roundwise.model.text import say

COPY_PATTERN = "store-before-upgrade-*.sqlite"
_ROWS_AT_ONCE = 1000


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


def migrate(connection: Connection, backups: Path) -> None:
    known, latest = _revisions()
    current = MigrationContext.configure(connection).get_current_heads()
    if not known.issuperset(current):
        raise Refused(
            say(
                "This store was made by a newer Roundwise. Please upgrade to open it.",
                id="store.too-new",
            )
        )
    if latest == set(current):
        return
    if current:
        backups.mkdir(exist_ok=True)
        name = COPY_PATTERN.replace("*", f"{datetime.now():%Y%m%d-%H%M%S-%f}")
        _copy(connection, current, backups / name)
    upgrade(connection, "heads")


def _copy(source: Connection, revisions: Sequence[str], path: Path) -> None:
    """Into an SQLite file of the same revision, whichever database the source is."""
    engine = create_engine(URL.create("sqlite", database=str(path)), poolclass=NullPool)
    with engine.begin() as target:
        for revision in revisions:
            upgrade(target, revision)
        tables = MetaData()
        tables.reflect(target, only=lambda name, _: name != "alembic_version")
        for table in tables.sorted_tables:
            for rows in source.execute(select(table)).mappings().partitions(_ROWS_AT_ONCE):
                target.execute(table.insert(), [dict(row) for row in rows])
