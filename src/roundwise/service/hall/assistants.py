"""The links with which assistants enter results."""

from sqlalchemy import ColumnElement

from roundwise.journal.checks import one_line
from roundwise.model.text import say
from roundwise.service.accounts.access import Role
from roundwise.service.accounts.tokens import issue_token
from roundwise.service.events.stored_event import StoredEvent
from roundwise.store.tokens import Grant, grants_where, revoke_where, tokens


def invite(stored: StoredEvent, name: str) -> str:
    holder = one_line(name, say("The name"), required=True)
    return issue_token(stored.database, Role.ASSISTANT, holder, stored.id)


def assistants(stored: StoredEvent) -> list[Grant]:
    with stored.database.reading() as connection:
        return grants_where(connection, *_of(stored))


def revoke(stored: StoredEvent, digest: str) -> None:
    if any(each.digest == digest for each in assistants(stored)):
        with stored.database.writing() as connection:
            revoke_where(connection, tokens.c.digest == digest)


def _of(stored: StoredEvent) -> tuple[ColumnElement[bool], ...]:
    return (
        tokens.c.event == stored.id,
        tokens.c.role == str(Role.ASSISTANT),
        tokens.c.kind == "link",
    )
