"""Connections and transactions."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, MetaData, create_engine, event

from roundwise.store.migrate import migrate

FILE_NAME = "roundwise.sqlite"

metadata = MetaData()
"""Each module of the store declares its own tables on this."""


class Database:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        url = URL.create("sqlite", database=str(folder / FILE_NAME))
        self.engine = create_engine(url, connect_args={"timeout": 30}, max_overflow=-1)
        event.listen(self.engine, "connect", _make_durable)
        with self.writing() as connection:
            migrate(connection)

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self.engine.connect() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction that is on disk when the block ends."""
        with self.engine.begin() as connection:
            # Taking the write lock first means that no transaction has to be retried.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def close(self) -> None:
        self.engine.dispose()


def _make_durable(connection: Any, _record: object) -> None:
    connection.isolation_level = None
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")
