"""What every way of writing a result provides."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar

from roundwise.model.results import Result
from roundwise.model.sport import Sport
from roundwise.model.text import Text, say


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
    title: ClassVar[Text] = say("Win, draw or loss")
    """How the choice of a notation names it."""
    options: ClassVar[tuple[type[Any], ...]] = ()
    """The dataclasses of ``option`` fields that it reads from ``Sport.options``."""
    example: str = ""
    """A sample score where results are typed. Empty where one key is enough."""
    shoot_out: str = ""
    """What stands between a level score and its shoot-out, if one can follow."""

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

    def hints(self) -> list[tuple[str, Text]]:
        """Further things that can be typed, each with its meaning."""
        return []

    def made_up(self, result: Result, random: Random) -> Result:
        """A bare win, draw, loss or forfeit with a plausible score, for simulations.

        A notation that cannot hold the outcome, as sets cannot hold a draw, picks a winner.
        """
        return result
