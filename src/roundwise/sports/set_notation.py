"""Scores in sets, as in padel and tennis."""

import re
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from roundwise.model.errors import InvalidInput
from roundwise.model.matches.scores import scored
from roundwise.model.matches.set_scores import SET_TIEBREAK, Race, SetFormat, is_match_tiebreak
from roundwise.model.options import read_options
from roundwise.model.results import (
    DRAWN,
    FIRST_WINS,
    SECOND_WINS,
    Ending,
    Outcome,
    Period,
    Result,
)
from roundwise.model.sport import Sides, Sport
from roundwise.model.text import Text, say, say_count
from roundwise.sports.typed_notation import TypedNotation, by_score, dashed
from roundwise.sports.wording import side_names

_SET = re.compile(
    r"(?P<open>[\[(])?(?P<a>[0-9]{1,2})[-/](?P<b>[0-9]{1,2})(?(open)[\])])"
    r"(?: ?\((?P<x>[0-9]{1,2})(?:[-/](?P<y>[0-9]{1,2}))?\))?(?:[ ,;]+|$)"
)
_RETIRED = re.compile(r"(.*?) ?\b(?:ret|retired|r)\.? ?([ab12]?)")
_SECOND_RETIRED = {
    Sides.COLOURS: say("Black retired"),
    Sides.HOME_AWAY: say("Away retired"),
    Sides.PLAIN: say("Side B retired"),
}


class SetNotation(TypedNotation):
    """The first-named side's games come first in every set.

    >>> sets = SetNotation(Sport())
    >>> [sets.show(sets.read(text)) for text in ("64 36 10-8", "7/6(10), 6/0", "6-4 1-2 ret a")]
    ['6–4 3–6 [10–8]', '7–6(10) 6–0', '6–4 1–2 ret. A']
    """

    title = say("Sets, such as 6-4 6-3")
    options = (SetFormat,)

    def __init__(self, sport: Sport) -> None:
        super().__init__(sport)
        self.format = read_options(SetFormat, sport.options)
        target, sets = self.format.race(0).target, range(self.format.sets_to_win)
        self.example = " ".join(f"{target}-{target - 2 - index % 2}" for index in sets)
        self.awarded = " ".join(dashed((target, 0)) for _ in sets)

    def show_score(self, result: Result) -> str:
        sets = " ".join(map(_shown, result.periods))
        if result.ending is not Ending.RETIRED:
            return sets
        return f"{sets} ret. {'B' if result.outcomes[0] is Outcome.WIN else 'A'}"

    def read_score(self, plain: str) -> Result | None:
        retired = _RETIRED.fullmatch(plain)
        written = _split((retired[1] or "0-0") if retired else plain)
        if not written:
            return None
        periods: list[Period] = []
        for found in written:
            self._check_room(periods)
            periods.append(self._period(len(periods), found))
        if retired:
            return self._retirement(tuple(periods), retired[2])
        return self._played_out(tuple(periods))

    def _check_room(self, periods: list[Period]) -> None:
        if periods and not self.format.finished(len(periods) - 1, periods[-1]):
            raise _unfinished(periods[-1])
        if self._decided(periods):
            reason = say_count(
                "The match was over after {n} set.",
                "The match was over after {n} sets.",
                len(periods),
                id="set-too-many",
            )
            raise InvalidInput(reason)

    def _decided(self, periods: Sequence[Period]) -> bool:
        return max(self.format.sets(periods)) >= self.format.sets_to_win

    def _period(self, index: int, found: re.Match[str]) -> Period:
        score, race = (int(found["a"]), int(found["b"])), self.format.race(index)
        decider = self.format.match_tiebreak(index)
        # Without brackets, 10-8 is a match tie-break wherever no set could end so.
        unlike_a_set = decider and decider.finished(*score) and not race.possible(*score)
        if found["open"] or unlike_a_set or self.format.only_tiebreak(index):
            if found["x"]:
                raise InvalidInput(say("A match tie-break has no tie-break of its own."))
            return _match_tiebreak(score, decider)
        if not race.possible(*score):
            reason = say(
                "A set to {n} cannot end {score}.",
                id="set-impossible",
                n=race.target,
                score=dashed(score),
            )
            raise InvalidInput(reason)
        return Period(score, _tiebreak(score, race, found) if found["x"] else None)

    def _retirement(self, periods: tuple[Period, ...], who: str) -> Result:
        if self._decided(periods):
            raise InvalidInput(
                say("That match was finished, so nobody retired.", id="retired-after-finish")
            )
        if not who:
            first, second = side_names(self.sport)
            reason = say(
                "Who retired? Type “ret A” for {a} or “ret B” for {b}.",
                id="who-retired",
                a=first,
                b=second,
            )
            raise InvalidInput(reason)
        bare = SECOND_WINS if who in "a1" else FIRST_WINS
        return replace(bare, periods=periods, ending=Ending.RETIRED)

    def _played_out(self, periods: tuple[Period, ...]) -> Result:
        if not self._decided(periods) and not self.format.timed:
            if not self.format.finished(len(periods) - 1, periods[-1]):
                raise _unfinished(periods[-1])
            reason = say_count(
                "A set is missing: it takes {n} to win.",
                "A set is missing: it takes {n} to win.",
                self.format.sets_to_win,
                id="set-missing",
            )
            raise InvalidInput(reason)
        bare = by_score(*self.format.sets(periods))
        if bare == DRAWN:
            bare = by_score(*scored(replace(bare, periods=periods)))
        return replace(bare, periods=periods)

    def hints(self) -> list[tuple[str, Text]]:
        race, found = self.format.race(0), []
        if race.tiebreak and race.cap:
            found.append((f"{race.cap}-{race.cap - 1}(5)", say("Tie-break won 7–5")))
        if decider := self.format.match_tiebreak(2 * self.format.sets_to_win - 2):
            found.append((f"[{decider.target}-5]", say("Match tie-break")))
        retired = _SECOND_RETIRED[self.sport.sides]
        return [*found, ("2-1 ret B", retired), *super().hints()]

    def made_up_score(self, result: Result, random: Random) -> Result:
        needed = self.format.sets_to_win
        won = [True] * (needed - 1) + [False] * random.randrange(needed)
        random.shuffle(won)
        periods = []
        for index, first_wins in enumerate([*won, True]):
            decider = (
                self.format.match_tiebreak(index) if self.format.only_tiebreak(index) else None
            )
            race = decider or self.format.race(index)
            fewer = random.randint(race.target // 3, race.target - (race.cap == race.target))
            score = (race.needed(fewer), fewer) if first_wins else (fewer, race.needed(fewer))
            periods.append(Period((1, 0), score) if decider else Period(score))
        return replace(FIRST_WINS, periods=tuple(periods))


def _split(plain: str) -> list[re.Match[str]]:
    """Empty unless all of the text is sets. Two digits alone, as in ``64``, are a set too."""
    text = re.sub(r"(?<![^ ,;])([0-9])([0-9])(?=[ ,;(]|$)", r"\1-\2", plain)
    sets, position = [], 0
    while found := _SET.match(text, position):
        sets.append(found)
        position = found.end()
    return sets if position == len(text) else []


def _shown(period: Period) -> str:
    if period.tiebreak is None:
        return dashed(period.points)
    if is_match_tiebreak(period):
        return f"[{dashed(period.tiebreak)}]"
    return f"{dashed(period.points)}({min(period.tiebreak)})"


def _unfinished(period: Period) -> InvalidInput:
    return InvalidInput(
        say("{score} is not a finished set.", id="set-unfinished", score=_shown(period))
    )


def _match_tiebreak(score: tuple[int, int], race: Race | None) -> Period:
    if race is None:
        reason = say(
            "A match tie-break such as [{score}] cannot come here.",
            id="match-tie-break-misplaced",
            score=dashed(score),
        )
        raise InvalidInput(reason)
    if not race.possible(*score):
        raise _no_tiebreak(race, score)
    first, second = score
    over = race.over(first, second)
    return Period((int(over and first > second), int(over and second > first)), score)


def _tiebreak(games: tuple[int, int], race: Race, found: re.Match[str]) -> tuple[int, int]:
    if not race.tiebreak or max(games) != race.cap or abs(games[0] - games[1]) != 1:
        raise InvalidInput(
            say(
                "A set of {score} has no tie-break.",
                id="set-without-tie-break",
                score=dashed(games),
            )
        )
    given = int(found["x"])
    if not found["y"]:
        more = SET_TIEBREAK.needed(given)
        return (more, given) if games[0] > games[1] else (given, more)
    points = given, int(found["y"])
    if not SET_TIEBREAK.finished(*points):
        raise _no_tiebreak(SET_TIEBREAK, points)
    if by_score(*points) != by_score(*games):
        reason = say(
            "The set is {games}, but the other side won its tie-break, {points}.",
            id="tie-break-won-by-loser",
            games=dashed(games),
            points=dashed(points),
        )
        raise InvalidInput(reason)
    return points


def _no_tiebreak(race: Race, score: tuple[int, int]) -> InvalidInput:
    reason = say(
        "A tie-break to {n} cannot end {score}.",
        id="tie-break-impossible",
        n=race.target,
        score=dashed(score),
    )
    return InvalidInput(reason)
