"""Settings of the whole store, such as the second folder for backups."""

from sqlalchemy import Column, Connection, String, Table, Text, select

from roundwise.store.database import metadata
from roundwise.store.reach import Reach, carried
from roundwise.store.upsert import upsert

preferences = Table(
    "preferences",
    metadata,
    Column("name", String(64), primary_key=True),
    Column("value", Text, nullable=False),
    info=carried(Reach.LEFT_OUT, "They tell of this computer's folders."),
)


def preference(connection: Connection, name: str) -> str:
    return connection.scalar(select(preferences.c.value).where(preferences.c.name == name)) or ""


def set_preference(connection: Connection, name: str, value: str) -> None:
    insert = upsert(connection, preferences).values(name=name, value=value)
    connection.execute(insert.on_conflict_do_update(index_elements=["name"], set_={"value": value}))
