"""Connections and transactions, on SQLite in a folder or on PostgreSQL by URL."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from threading import RLock
from typing import Any

from sqlalchemy import URL, Connection, Engine, MetaData, create_engine, event, make_url
from sqlalchemy.exc import (
    ArgumentError,
    DataError,
    DBAPIError,
    IntegrityError,
    ProgrammingError,
)

from roundwise.model.errors import InvalidInput, StoreUnavailable
from roundwise.model.text import say
from roundwise.store.migrate import migrate

FILE_NAME = "roundwise.sqlite"
_MIGRATION_LOCK = 8640
"""The key of the advisory lock that lets one instance migrate while the others wait."""
_DISK_FULL = ("SQLITE_FULL", "53100")

metadata = MetaData()
"""Each module of the store declares its own tables on this. A table of personal data has an
``event`` column and ``info={"personal": True}``, so that erasing an event's data finds it."""


class Database:
    def __init__(self, folder: Path, url: str | None = None) -> None:
        """``folder`` holds backups and rating lists and, without ``url``, the store itself."""
        self.folder = folder
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            reason = say(
                "The folder {folder} cannot be used: {cause}.", folder=folder, cause=error.strerror
            )
            raise StoreUnavailable(reason) from None
        self.embedded = url is None
        self.engine = _sqlite(folder / FILE_NAME) if url is None else _postgres(url)
        # SQLite's own waiting sleeps in steps, so threads of one process queue here instead.
        self._turn: AbstractContextManager[object] = RLock() if self.embedded else nullcontext()
        try:
            with self.writing() as connection:
                if not self.embedded:
                    connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
                migrate(connection, folder / "backups")
        except BaseException:
            self.close()
            raise

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with _explained(), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction that is on disk when the block ends."""
        with self._turn, _explained(), self.engine.begin() as connection:
            if self.embedded:
                # Taking the write lock first means that no transaction has to be retried.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def flush(self) -> None:
        """Empty SQLite's log, which may still hold rows that were erased."""
        if self.embedded:
            with self.reading() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self.engine.dispose()


def _sqlite(path: Path) -> Engine:
    url = URL.create("sqlite", database=str(path))
    engine = create_engine(url, connect_args={"timeout": 30}, pool_size=10, max_overflow=-1)
    event.listen(engine, "connect", _make_durable)
    return engine


def _make_durable(connection: Any, _record: object) -> None:
    connection.isolation_level = None
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _postgres(text: str) -> Engine:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name() not in ("postgresql", "postgres"):
        raise InvalidInput(
            say("A database URL looks like postgresql://user@host/name.", id="store.bad-url")
        )
    try:
        return create_engine(
            url.set(drivername="postgresql+psycopg"),
            connect_args={"connect_timeout": 10, "client_encoding": "utf8"},
            pool_pre_ping=True,
        )
    except ImportError:
        reason = say('PostgreSQL needs its driver. In the checkout, run: pip install ".[postgres]"')
        raise InvalidInput(reason) from None


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (IntegrityError, ProgrammingError):
        raise
    except (DataError, OverflowError):
        raise InvalidInput(say("A value is too large or holds a forbidden character.")) from None
    except DBAPIError as error:
        cause = error.orig
        if getattr(cause, "sqlite_errorname", getattr(cause, "sqlstate", "")) in _DISK_FULL:
            reason = say(
                "The disk is full, so this change was not saved. Everything before it is safe. "
                "Free some space and try again.",
                id="store.disk-full",
            )
        else:
            reason = say(
                "The store cannot be used just now, so nothing was changed: {cause}",
                cause=str(cause).splitlines()[0],
            )
        raise StoreUnavailable(reason) from error
