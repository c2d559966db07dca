"""How a command gets its public name and body."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar, dataclass_transform

from pydantic import ValidationError

from roundwise.formats.journal_json import adapter
from roundwise.journal.command import Command
from roundwise.model.errors import InvalidInput
from roundwise.model.text import say

T = TypeVar("T")
Sent = dict[str, Any]
"""A body, or a part of one, that is not validated yet."""


class Published(NamedTuple):
    body: type[Any]
    command: type[Command]


COMMANDS: dict[str, Published] = {}


@dataclass_transform()
def command(name: str, carried_out_by: type[Command]) -> Callable[[type[T]], type[T]]:
    """Make the class the body of ``commands/NAME``. Its docstring describes the route.

    One that changes a record has a static ``standing(event, sent)``. That gives, by field, the
    present values which fill in whatever was not sent.
    """

    def publish(body: type[T]) -> type[T]:
        COMMANDS[name] = Published(dataclass(body), carried_out_by)
        return body

    return publish


def id_in(sent: Sent, field: str, place: str = "") -> int:
    """Which record is meant. That has to be known before the rest can be validated."""
    try:
        found: int = adapter(int).validate_python(sent.get(field))
    except ValidationError as error:
        fault = error.errors()[0]["msg"] if field in sent else "Field required"
        raise InvalidInput(say("{field}: {fault}.", field=place + field, fault=fault)) from None
    return found
