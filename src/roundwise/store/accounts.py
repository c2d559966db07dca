"""A server's accounts, and their roles in events."""

from dataclasses import asdict, dataclass
from typing import Any

from sqlalchemy import Boolean, Column, Connection, ForeignKey, String, Table, Text, select

from roundwise.store.database import metadata
from roundwise.store.events import event_column
from roundwise.store.reach import Reach, carried

accounts = Table(
    "accounts",
    metadata,
    Column("name", String(64), primary_key=True),
    Column("password", Text, nullable=False),
    Column("admin", Boolean, nullable=False),
    info=carried(Reach.LEFT_OUT, "An account belongs to the server, and has a password."),
)


def account_column(**options: Any) -> Column[str]:
    reference = ForeignKey("accounts.name", ondelete="CASCADE")
    return Column("account", String(64), reference, index=True, **options)


roles = Table(
    "roles",
    metadata,
    event_column(primary_key=True),
    account_column(primary_key=True),
    Column("role", String(32), nullable=False),
    info=carried(Reach.HOME, "Elsewhere the same user name is somebody else.", both_keep=True),
)


@dataclass(frozen=True, slots=True)
class Account:
    name: str
    password: str
    """An Argon2 hash."""
    admin: bool
    """May add accounts. That gives no sight of anybody's events."""


def all_accounts(connection: Connection) -> list[Account]:
    return [Account(*row) for row in connection.execute(select(accounts).order_by(accounts.c.name))]


def any_account(connection: Connection) -> bool:
    return connection.execute(select(accounts.c.name).limit(1)).first() is not None


def find_account(connection: Connection, name: str) -> Account | None:
    row = connection.execute(select(accounts).where(accounts.c.name == name)).first()
    return Account(*row) if row else None


def insert_account(connection: Connection, account: Account) -> None:
    connection.execute(accounts.insert(), asdict(account))


def update_password(connection: Connection, name: str, password: str) -> None:
    connection.execute(accounts.update().where(accounts.c.name == name), {"password": password})


def delete_account(connection: Connection, name: str) -> None:
    connection.execute(accounts.delete().where(accounts.c.name == name))


def roles_of(connection: Connection, account: str) -> dict[str, str]:
    """By event."""
    rows = connection.execute(select(roles).where(roles.c.account == account))
    return {row.event: row.role for row in rows}


def roles_in(connection: Connection, event: str) -> dict[str, str]:
    """By account."""
    rows = connection.execute(select(roles).where(roles.c.event == event).order_by(roles.c.account))
    return {row.account: row.role for row in rows}


def set_role(connection: Connection, event: str, account: str, role: str | None) -> None:
    connection.execute(roles.delete().where(roles.c.event == event, roles.c.account == account))
    if role:
        connection.execute(roles.insert(), {"event": event, "account": account, "role": str(role)})
