"""A command that changes a record need name only what changes. The rest stays as it stands."""

from collections.abc import Mapping
from dataclasses import dataclass, is_dataclass, replace
from typing import Any

from roundwise.formats.foreign_json import parse_json
from roundwise.journal.command import Command, Decision
from roundwise.model.event import Event
from roundwise.model.people import Personal, PersonId
from roundwise.service.events.stored_event import StoredEvent
from roundwise.web.api.commands.registry import Published
from roundwise.web.api.conversion import converted
from roundwise.web.api.frame import parsed, validated


def command_from(body: bytes, published: Published, stored: StoredEvent) -> Command:
    shape, command = published
    sent = parse_json(body or b"{}") if hasattr(shape, "standing") else None
    if not isinstance(sent, dict):
        return converted(parsed(body, shape), command)
    return _Amendment(published, sent, stored.with_personal().personal)


@dataclass(frozen=True)
class _Amendment(Command):
    """It is filled in inside the transaction, so two that come at once both count."""

    published: Published
    sent: dict[str, Any]
    personal: Mapping[PersonId, Personal]

    def confirming(self) -> Command:
        asks = hasattr(self.published.body, "confirmed")
        return replace(self, sent={**self.sent, "confirmed": True}) if asks else self

    def decide(self, event: Event) -> Decision:
        shape, command = self.published
        standing = shape.standing(replace(event, personal=self.personal), self.sent)
        whole = validated(_record(standing, self.sent), shape)
        return converted(whole, command).decide(event)


def _record(standing: Mapping[str, Any], sent: dict[str, Any]) -> dict[str, Any]:
    return {**standing, **{name: _merged(standing.get(name), each) for name, each in sent.items()}}


def _merged(standing: Any, sent: Any) -> Any:
    """A sequence of the model is a tuple, and is replaced whole. A list goes item by item."""
    if isinstance(standing, list) and isinstance(sent, list):
        return list(map(_merged, standing, sent))
    if isinstance(sent, dict) and is_dataclass(standing):
        return _record(vars(standing), sent)
    if isinstance(sent, dict) and isinstance(standing, Mapping):
        both = {**{str(key): each for key, each in standing.items()}, **sent}
        return {key: each for key, each in both.items() if each is not None}
    return sent
