"""What became of a game or a round for a player."""

from dataclasses import dataclass
from enum import StrEnum


class Outcome(StrEnum):
    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"


@dataclass
class Period:
    """One set, or the goals or rallies of a whole game, for each side."""

    points: tuple[int, int]
    tiebreak: tuple[int, int] | None = None


class Ending(StrEnum):
    """How a game ended, where its score cannot tell."""

    EXTRA_TIME = "extra-time"
    RETIRED = "retired"


@dataclass
class Result:
    """An outcome for each side of the match, since an arbiter may award 0-0 or ½-0."""

    outcomes: tuple[Outcome, Outcome]
    played: bool = True
    rated: bool = True
    periods: tuple[Period, ...] = ()
    ending: Ending | None = None


@dataclass
class Report:
    """A result that a player gave. It counts for nothing until it is confirmed."""

    result: Result
    by: int | None
    disputed: Result | None = None


class Bye(StrEnum):
    """Why an entrant has no opponent in a round."""

    ALLOCATED = "allocated"
    FULL = "full"
    HALF = "half"
    ZERO = "zero"
    ABSENT = "absent"
    REST = "rest"
