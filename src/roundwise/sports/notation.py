"""What every way of writing a result provides."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar

from roundwise.model.results import Result
from roundwise.model.sport import Sport
from roundwise.model.text import Text


@dataclass(frozen=True, slots=True)
class Choice:
    """A result that is picked rather than typed."""

    result: Result
    label: Text
    keys: str = ""
    """Any one of these enters it. The first is the one shown."""
    common: bool = False
    """It gets a button on every board."""


class Notation(ABC):
    options: ClassVar[tuple[type[Any], ...]] = ()
    """The dataclasses of ``option`` fields that it reads from ``Sport.options``."""
    example: ClassVar[str] = ""
    """A sample score where results are typed. Empty where one key is enough."""

    def __init__(self, sport: Sport) -> None:
        self.sport = sport

    @abstractmethod
    def show(self, result: Result) -> str:
        """The first-named side comes first. ``read`` gives the same result back."""

    @abstractmethod
    def read(self, text: str) -> Result:
        """Raises ``InvalidInput``, saying what is wrong with the score."""

    @abstractmethod
    def choices(self) -> list[Choice]: ...
