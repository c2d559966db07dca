"""Counts of recent attempts, shared by every worker."""

from sqlalchemy import BigInteger, Column, Connection, Integer, String, Table

from roundwise.store.database import metadata
from roundwise.store.reach import Reach, carried
from roundwise.store.upsert import upsert

attempts = Table(
    "attempts",
    metadata,
    Column("key", String(64), primary_key=True),
    Column("count", Integer, nullable=False),
    Column("until", BigInteger, nullable=False, index=True),
    info=carried(Reach.LEFT_OUT, "A count lapses within the hour."),
)


def count_attempt(connection: Connection, key: str, now: int, seconds: int) -> tuple[int, int]:
    """How many attempts the key's current period has seen, and when that period ends."""
    connection.execute(attempts.delete().where(attempts.c.until <= now))
    insert = upsert(connection, attempts).values(key=key, count=1, until=now + seconds)
    counting = insert.on_conflict_do_update(
        index_elements=["key"], set_={"count": attempts.c["count"] + 1}
    )
    count, until = connection.execute(
        counting.returning(attempts.c["count"], attempts.c.until)
    ).one()
    return count, until


def clear_attempts(connection: Connection, key: str) -> None:
    connection.execute(attempts.delete().where(attempts.c.key == key))
