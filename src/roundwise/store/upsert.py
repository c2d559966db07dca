from sqlalchemy import Connection, Table
from sqlalchemy.dialects import postgresql, sqlite


def upsert(connection: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An insert that takes ``on_conflict_do_update``, which each dialect spells for itself."""
    return (sqlite.insert if connection.dialect.name == "sqlite" else postgresql.insert)(table)
