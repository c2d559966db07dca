"""What every fact provides. Applying one never checks a rule or runs an engine."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import ClassVar, TypeAlias

from roundwise.model.event import Event

Path: TypeAlias = tuple[str | int, ...]
"""A part of an event, such as ``("group", 3, "round", 2)``. It includes every longer path."""

FACTS: dict[str, type[Fact]] = {}
"""By stored name. Importing ``journal.facts`` fills it."""


class Fact(ABC):
    """A subclass is a frozen dataclass. Its name and fields are stored, so they stay for good."""

    kind: ClassVar[str]

    def __init_subclass__(cls, kind: str = "") -> None:
        if kind:
            cls.kind = kind
            FACTS[kind] = cls

    @abstractmethod
    def apply(self, event: Event) -> Event: ...

    @abstractmethod
    def inverse(self, before: Event) -> list[Fact]:
        """The facts that put back what this one replaced."""

    @abstractmethod
    def touches(self, before: Event) -> list[Path]:
        """What it writes."""

    def needs(self, before: Event) -> list[Path]:
        """What it was decided on, which therefore cannot be undone while it stands."""
        return []
