"""The links with which assistants enter results."""

from sqlalchemy import ColumnElement

from roundwise.journal.checks import one_line
from roundwise.model.text import say
from roundwise.service.access import Role, issue_token
from roundwise.service.desk import Desk
from roundwise.store.tokens import Grant, grants_where, revoke_where, tokens


def invite(desk: Desk, name: str) -> str:
    holder = one_line(name, say("The name"), required=True)
    return issue_token(desk.database, Role.ASSISTANT, holder, desk.id)


def assistants(desk: Desk) -> list[Grant]:
    with desk.database.reading() as connection:
        return grants_where(connection, *_of(desk))


def revoke(desk: Desk, digest: str) -> None:
    if any(each.digest == digest for each in assistants(desk)):
        with desk.database.writing() as connection:
            revoke_where(connection, tokens.c.digest == digest)


def _of(desk: Desk) -> tuple[ColumnElement[bool], ...]:
    return tokens.c.event == desk.id, tokens.c.role == str(Role.ASSISTANT), tokens.c.kind == "link"
