"""Goals, rallies, sets and games: what was scored and conceded, and the difference."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from roundwise.model.card import Line
from roundwise.model.contest import Contest
from roundwise.model.matches.scores import GoalOptions, scored
from roundwise.model.matches.set_scores import SetFormat
from roundwise.model.options import read_options
from roundwise.model.people import EntrantId
from roundwise.model.results import Result
from roundwise.model.sport import Sport
from roundwise.model.text import Text, joined, say
from roundwise.standings.criterion import Definition
from roundwise.standings.field import Field
from roundwise.standings.sums import Mean, Parts, Sum

Tally: TypeAlias = tuple[int, int]
"""For and against."""
Counter: TypeAlias = Callable[[Result], Tally | None]
Tallies: TypeAlias = Mapping[EntrantId, list[Tally | None]]


def goals(sport: Sport) -> Counter:
    return read_options(GoalOptions, sport.options).goals


def rallies(sport: Sport) -> Counter:
    return lambda result: scored(result) if result.periods else None


def sets(sport: Sport) -> Counter:
    form = read_options(SetFormat, sport.options)
    return lambda result: form.sets(form.counted(result))


def games(sport: Sport) -> Counter:
    form = read_options(SetFormat, sport.options)
    return lambda result: scored(Result(result.outcomes, periods=form.counted(result)))


def tallies(field: Field, unit: Callable[[Sport], Counter]) -> Tallies:
    """Round by round. ``None`` where there is no score. Ask through ``Field.shared``."""
    count = unit(field.contest.sport)
    return {who: [_tally(line, count) for line in card] for who, card in field.cards.items()}


def _tally(line: Line, count: Counter) -> Tally | None:
    if line.match is None or line.outcome is None:
        return None
    results = [line.match.award] if line.match.award else [each.result for each in line.match.games]
    found = [tally for result in results if result and (tally := count(result))]
    if not found:
        return None
    return sum(each[line.side] for each in found), sum(each[1 - line.side] for each in found)


_UNITS = {"GF GA GD": goals, "RF RA RD RPM": rallies, "SETD": sets, "GAMED": games}
_UNIT_OF = {name: unit for names, unit in _UNITS.items() for name in names.split()}


class Scored(Sum):
    def of(self, tally: Tally) -> int:
        return tally[0]

    def _tallies(self, entrant: EntrantId) -> list[Tally | None]:
        return self.field.shared(tallies, _UNIT_OF[self.code.name])[entrant]

    def parts(self, entrant: EntrantId) -> Parts:
        return [self.of(tally) if tally else None for tally in self._tallies(entrant)]

    def note(self, entrant: EntrantId, index: int) -> Text | None:
        tally = self._tallies(entrant)[index]
        return joined("–", [tally[0], tally[1]]) if tally else None


class Conceded(Scored):
    lower_wins = True

    def of(self, tally: Tally) -> int:
        return tally[1]


class Difference(Scored):
    def of(self, tally: Tally) -> int:
        return tally[0] - tally[1]


class ScoredPerMatch(Scored, Mean):
    pass


def in_goals(contest: Contest) -> bool:
    return contest.sport.notation == "goals"


def in_rallies(contest: Contest) -> bool:
    return contest.sport.notation == "rallies"


def in_sets(contest: Contest) -> bool:
    return contest.sport.notation == "sets"


DEFINITIONS = (
    Definition(
        "GD",
        say("Goal difference"),
        say("GD"),
        say("Goals scored less goals conceded, without shoot-outs"),
        Difference,
        suits=in_goals,
    ),
    Definition(
        "GF",
        say("Goals for"),
        say("F", context="goals for"),
        say("The goals scored"),
        Scored,
        suits=in_goals,
    ),
    Definition(
        "GA",
        say("Goals against"),
        say("A", context="goals against"),
        say("The goals conceded, the fewest first"),
        Conceded,
        suits=in_goals,
    ),
    Definition(
        "RPM",
        say("Points per match"),
        say("Avg"),
        say("The points scored, divided by the matches played"),
        ScoredPerMatch,
        suits=in_rallies,
        score=True,
    ),
    Definition(
        "RF",
        say("Points for"),
        say("For", context="points scored"),
        say("The points scored in all matches"),
        Scored,
        suits=in_rallies,
        score=True,
    ),
    Definition(
        "RA",
        say("Points against"),
        say("Agst"),
        say("The points conceded, the fewest first"),
        Conceded,
        suits=in_rallies,
    ),
    Definition(
        "RD",
        say("Point difference"),
        say("Diff"),
        say("Points scored less points conceded"),
        Difference,
        suits=in_rallies,
    ),
    Definition(
        "SETD",
        say("Set difference"),
        say("Sets", context="of a match"),
        say("Sets won less sets lost, with a match tie-break as one set"),
        Difference,
        suits=in_sets,
    ),
    Definition(
        "GAMED",
        say("Game difference", context="of a set"),
        say("Games", context="of a set"),
        say("Games won less games lost, with a match tie-break as one game"),
        Difference,
        suits=in_sets,
    ),
)
