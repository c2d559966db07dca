"""Who a visitor is, and what that lets them do."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from roundwise.model.errors import RoundwiseError
from roundwise.model.text import Text, say
from roundwise.store.tokens import Grant


class Role(StrEnum):
    """A standing in one event. Each includes those above it in this list."""

    ASSISTANT = "assistant"
    """Enters results."""
    ARBITER = "arbiter"
    """Runs the event."""
    OWNER = "owner"
    """Also decides who has access, and erases or deletes the event."""

    @property
    def label(self) -> Text:
        return {"assistant": say("Assistant"), "arbiter": say("Arbiter"), "owner": say("Owner")}[
            self
        ]


class Forbidden(RoundwiseError):
    pass


class NotSignedIn(Forbidden):
    pass


@dataclass(frozen=True, slots=True)
class Visitor:
    grants: tuple[Grant, ...] = ()
    roles: Mapping[str, str] = field(default_factory=dict)
    """The roles of their account, by event."""

    @property
    def organiser(self) -> Grant | None:
        """Their account, or on a laptop the start-up link."""
        return next((grant for grant in self.grants if grant.event is None), None)

    @property
    def organises(self) -> bool:
        """May list their events and create more."""
        return self.organiser is not None

    @property
    def account(self) -> str:
        """Empty on a laptop."""
        return (self.organiser and self.organiser.account) or ""

    @property
    def owns_store(self) -> bool:
        """The store has no accounts, and this is the person who started it."""
        return self.organises and not self.account

    @property
    def name(self) -> str:
        grant = self.organiser or next(iter(self.grants), None)
        return grant.holder if grant else ""

    def name_in(self, event: str) -> str:
        """What the event's history calls them."""
        if self.owns_store or event in self.roles:
            return self.name
        return next((grant.holder for grant in self.grants if grant.event == event), "")

    def can(self, role: Role, event: str) -> bool:
        held = {self.roles.get(event), *(each.role for each in self.grants if each.event == event)}
        return self.owns_store or not held.isdisjoint(list(Role)[list(Role).index(role) :])

    def require(self, role: Role, event: str) -> None:
        if not self.can(role, event):
            raise self._forbidden()

    def require_organiser(self) -> None:
        if not self.organises:
            raise self._forbidden()

    def _forbidden(self) -> Forbidden:
        if self.account:
            return Forbidden(say("Your account has no access to this. Ask the event's owner."))
        return NotSignedIn(
            say("This is for the organiser. Open the link that Roundwise showed when it started.")
        )
