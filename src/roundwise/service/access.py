"""Who a visitor is, and what that lets them do."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from roundwise.model.errors import RoundwiseError
from roundwise.model.text import say
from roundwise.service.clock import now
from roundwise.store.database import Database
from roundwise.store.tokens import Grant, add_grant, digest, grants_for


class Role(StrEnum):
    """A standing in one event. Each includes those above it in this list."""

    ASSISTANT = "assistant"
    """Enters results."""
    ARBITER = "arbiter"
    """Runs the event."""
    OWNER = "owner"
    """Also decides who has access, and erases or deletes the event."""


class Forbidden(RoundwiseError):
    pass


@dataclass(frozen=True, slots=True)
class Visitor:
    grants: tuple[Grant, ...] = ()

    @property
    def name(self) -> str:
        return self.grants[0].holder if self.grants else ""

    @property
    def organises(self) -> bool:
        """May list their events and create more."""
        return any(grant.event is None for grant in self.grants)

    def can(self, role: Role, event: str) -> bool:
        enough = list(Role)[list(Role).index(role) :]
        return any(grant.role in enough and grant.event in (None, event) for grant in self.grants)

    def require(self, role: Role, event: str) -> None:
        if not self.can(role, event):
            raise _forbidden()

    def require_organiser(self) -> None:
        if not self.organises:
            raise _forbidden()


def _forbidden() -> Forbidden:
    return Forbidden(
        say("This page is for the organiser. Open the link that Roundwise showed when it started.")
    )


def issue_token(database: Database, role: Role, holder: str, event: str | None = None) -> str:
    token = secrets.token_urlsafe(24)
    with database.writing() as connection:
        add_grant(connection, Grant(digest(token), role, holder, event, now()))
    return token


def identify(database: Database, tokens: Sequence[str]) -> Visitor:
    if not tokens:
        return Visitor()
    with database.reading() as connection:
        return Visitor(tuple(grants_for(connection, tokens)))
