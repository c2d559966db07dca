"""How a command gets its public name and body."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar, dataclass_transform

from roundwise.journal.command import Command

T = TypeVar("T")


class Published(NamedTuple):
    body: type[Any]
    command: type[Command]


COMMANDS: dict[str, Published] = {}


@dataclass_transform()
def command(name: str, carried_out_by: type[Command]) -> Callable[[type[T]], type[T]]:
    """Make the class the body of ``commands/NAME``. Its docstring describes the route."""

    def publish(body: type[T]) -> type[T]:
        COMMANDS[name] = Published(dataclass(body), carried_out_by)
        return body

    return publish
