"""Connections and transactions, on SQLite in a folder or on PostgreSQL by URL."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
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

from roundwise.model.errors import InvalidInput, NotFound, StoreUnavailable
from roundwise.model.text import say
from roundwise.store.migrate import copy_to, migrate

FILE_NAME = "roundwise.sqlite"
_MIGRATION_LOCK = 8640
"""The key of the advisory lock that lets one instance migrate while the others wait."""
_DISK_FULL = ("SQLITE_FULL", "53100")
_PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=FULL",
    "fullfsync=ON",  # On macOS a plain fsync stops at the drive's cache.
    "foreign_keys=ON",
    "secure_delete=ON",
)

metadata = MetaData()
"""Each module of the store declares its own tables on this, each with ``info=carried(…)``."""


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
            self.engine.dispose()
            raise

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with _explained(), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """Every query sees the same moment, whatever is written meanwhile."""
        with _snapshot(self.engine) as connection:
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
        """Move SQLite's log into the store. The log may still hold rows that were erased."""
        if self.embedded:
            with self.reading() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        """Leaves everything in the one file, even while another process has the store open."""
        # On a full disk the log stays, and the next start reads it.
        with suppress(StoreUnavailable):
            if (self.folder / f"{FILE_NAME}-wal").exists():
                self.flush()
        self.engine.dispose()


def copy_store(folder: Path, url: str | None, target: Path) -> None:
    """Safe while the store is in use, and never upgrades it."""
    if url is None and not (folder / FILE_NAME).is_file():
        raise NotFound(say("There is no store in {folder}.", id="store.absent", folder=folder))
    engine = _sqlite(folder / FILE_NAME) if url is None else _postgres(url)
    try:
        with _snapshot(engine) as connection:
            copy_to(connection, target)
    finally:
        engine.dispose()


@contextmanager
def _snapshot(engine: Engine) -> Iterator[Connection]:
    with _explained(), engine.connect() as connection:
        if engine.dialect.name == "sqlite":
            connection.exec_driver_sql("BEGIN")
        else:
            connection.execution_options(isolation_level="REPEATABLE READ")
        yield connection


def _sqlite(path: Path) -> Engine:
    url = URL.create("sqlite", database=str(path))
    engine = create_engine(url, connect_args={"timeout": 30}, pool_size=10, max_overflow=-1)
    event.listen(engine, "connect", _make_durable)
    return engine


def _make_durable(connection: Any, _record: object) -> None:
    connection.isolation_level = None
    for pragma in _PRAGMAS:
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
