"""Points counted one rally at a time, as in an Americano."""

import re
from dataclasses import replace
from random import Random

from roundwise.model.errors import InvalidInput
from roundwise.model.matches.scores import RallyOptions, scored
from roundwise.model.options import read_options
from roundwise.model.results import DRAWN, Period, Result
from roundwise.model.sport import Sport
from roundwise.model.text import Text, say, say_count
from roundwise.sports.typed_notation import TypedNotation, by_score, dashed

_USUAL_TOTAL = 36


class RallyNotation(TypedNotation):
    """Where a match has a set total, the first side's points are enough.

    >>> rallies = RallyNotation(Sport(options={"rallies": "24"}))
    >>> rallies.show(rallies.read("15"))
    '15–9'
    """

    title = say("Points, such as 21-15")
    options = (RallyOptions,)

    def __init__(self, sport: Sport) -> None:
        super().__init__(sport)
        self.total = read_options(RallyOptions, sport.options).rallies
        fewer = self.total * 3 // 8
        self.example = f"{self.total - fewer}-{fewer}" if self.total else "21-15"

    def show_score(self, result: Result) -> str:
        return dashed(scored(result))

    def read_score(self, plain: str) -> Result | None:
        found = re.fullmatch(r"([0-9]{1,3})(?:[- /]([0-9]{1,3}))?", plain)
        if not found or not (found[2] or self.total):
            return None
        first = int(found[1])
        second = int(found[2]) if found[2] else max(self.total - first, 0)
        if self.total and first + second != self.total:
            reason = say_count(
                "{score} makes {n} point, but a match has {total}.",
                "{score} makes {n} points, but a match has {total}.",
                first + second,
                id="rallies-do-not-add-up",
                score=dashed((first, second)),
                total=self.total,
            )
            raise InvalidInput(reason)
        return _result(first, second)

    def hints(self) -> list[tuple[str, Text]]:
        short = (self.example.partition("-")[0], say("Short for {score}", score=self.example))
        return [short, *super().hints()] if self.total else super().hints()

    def made_up_score(self, result: Result, random: Random) -> Result:
        total = self.total or _USUAL_TOTAL
        drawn = result.outcomes == DRAWN.outcomes
        fewer = total // 2 if drawn else random.randint((total - 1) // 4, (total - 1) // 2)
        return _result(total - fewer, fewer)


def _result(first: int, second: int) -> Result:
    return replace(by_score(first, second), periods=(Period((first, second)),))
