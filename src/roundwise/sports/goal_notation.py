"""Goals, with extra time and penalties."""

import re
from dataclasses import replace
from random import Random

from roundwise.model.errors import InvalidInput
from roundwise.model.matches.scores import GoalOptions, scored
from roundwise.model.options import read_options
from roundwise.model.results import DRAWN, Ending, Period, Result
from roundwise.model.sport import Sport
from roundwise.model.text import Text, say
from roundwise.sports.typed_notation import TypedNotation, by_score, dashed

_PAIR = r"([0-9]{1,3})[- ]([0-9]{1,3})"
_PENALTIES = r"(?:(?:on )?(?:p|pen|pens|penalties|pso|so))"
_WRITTEN = re.compile(
    rf"{_PAIR}(?: (aet|et|ot))?(?: (?:{_PENALTIES} )?{_PAIR}(?: {_PENALTIES})?)?(?: (aet|et|ot))?"
)


class GoalNotation(TypedNotation):
    """
    >>> goals = GoalNotation(Sport())
    >>> [goals.show(goals.read(text)) for text in ("2:1", "3-2 a.e.t.", "1-1 p 4-3", "-")]
    ['2–1', '3–2 aet', '1–1 (4–3 p)', '0–3 F']
    """

    title = say("Goals, such as 2-1")
    options = (GoalOptions,)
    example = "2-1"
    shoot_out = "p"

    def __init__(self, sport: Sport) -> None:
        super().__init__(sport)
        self.awarded = dashed((read_options(GoalOptions, sport.options).forfeit_goals, 0))

    def show_score(self, result: Result) -> str:
        extra = " aet" if result.ending is Ending.EXTRA_TIME else ""
        shoot_out = result.periods[-1].tiebreak
        return dashed(scored(result)) + extra + (f" ({dashed(shoot_out)} p)" if shoot_out else "")

    def read_score(self, plain: str) -> Result | None:
        words = re.findall(r"[0-9-]+|[^\s0-9(),\[\]-]+", re.sub(r"(?<=[a-z])\.", "", plain))
        found = _WRITTEN.fullmatch(" ".join(words))
        if not found:
            return None
        goals = int(found[1]), int(found[2])
        shoot_out = (int(found[4]), int(found[5])) if found[4] else None
        level = goals[0] == goals[1]
        # A second leg can end in a shoot-out at any score, but then the word must be there.
        if shoot_out and not level and not any(re.fullmatch(_PENALTIES, each) for each in words):
            reason = say("Penalties follow a level score, and {score} is not.", score=dashed(goals))
            raise InvalidInput(reason)
        if shoot_out and shoot_out[0] == shoot_out[1]:
            raise InvalidInput(say("A shoot-out cannot end {score}.", score=dashed(shoot_out)))
        ending = Ending.EXTRA_TIME if found[3] or found[6] else None
        bare = by_score(*(shoot_out if shoot_out and level else goals))
        return replace(bare, periods=(Period(goals, shoot_out),), ending=ending)

    def hints(self) -> list[tuple[str, Text]]:
        return [
            ("2-1 aet", say("Extra time")),
            ("1-1 p 4-3", say("Penalties", context="shoot-out")),
            *super().hints(),
        ]

    def made_up_score(self, result: Result, random: Random) -> Result:
        fewer = random.choices(range(4), (8, 7, 3, 1))[0]
        lead = 0 if result.outcomes == DRAWN.outcomes else random.choices((1, 2, 3), (5, 3, 2))[0]
        return replace(result, periods=(Period((fewer + lead, fewer)),))
