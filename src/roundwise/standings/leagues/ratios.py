"""What was won divided by what was lost: over all matches, or among those who are level."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from fractions import Fraction

from roundwise.model.contest import Contest
from roundwise.model.matches.set_scores import SetFormat
from roundwise.model.options import read_options
from roundwise.model.people import EntrantId
from roundwise.model.sport import Sport
from roundwise.model.text import Text, joined, say, say_count
from roundwise.standings.criterion import UNBOUNDED, Amount, Definition, Figure, Steps, Term, Tied
from roundwise.standings.leagues import tallies as count
from roundwise.standings.leagues.mini_league import HeadToHead, Look


def added(tallies: Iterable[count.Tally | None]) -> count.Tally:
    found = [each for each in tallies if each]
    return sum(won for won, _ in found), sum(lost for _, lost in found)


def ratio(won: int, lost: int) -> Fraction | None:
    """
    >>> print(ratio(5, 3), ratio(2, 0) == UNBOUNDED, ratio(0, 0))
    5/3 True None
    """
    if lost:
        return Fraction(won, lost)
    return UNBOUNDED if won else None


def points(sport: Sport) -> count.Counter:
    """The smallest unit that a score records."""
    return count.games(sport) if sport.notation == "sets" else count.rallies(sport)


_UNITS: Mapping[str, Callable[[Sport], count.Counter]] = {
    "SETR": count.sets,
    "GAMER": count.games,
    "PTR": points,
}


class Ratio(Figure):
    adds_up = False

    def _tallies(self, entrant: EntrantId) -> list[count.Tally | None]:
        return self.field.shared(count.tallies, _UNITS[self.code.name])[entrant]

    def amount(self, entrant: EntrantId) -> Fraction | None:
        return ratio(*added(self._tallies(entrant)))

    def steps(self, entrant: EntrantId, tied: Tied) -> Steps:
        tallies = self._tallies(entrant)
        terms = [
            Term(number, None, joined("–", each) if each else None)
            for number, each in enumerate(tallies, 1)
        ]
        return Steps(terms, [_divided(*added(tallies))])


def _divided(won: int, lost: int) -> Text:
    if lost:
        return say("Won {won} and lost {lost}: {won} ÷ {lost}.", won=won, lost=lost)
    if won:
        return say("Won {won} and lost none, which ranks above any ratio.", won=won)
    return say("No match counts, so there is no value.")


class RatiosAmongTied(HeadToHead):
    """As in table tennis (ITTF 3.7.5): after each parting, those still level start afresh."""

    def sort(self, tied: Tied, log: list[Look]) -> list[Tied]:
        for look in self._looks(tied) if tied[1:] else ():
            log.append(look)
            if look.parts[1:]:
                return [each for part in look.parts for each in self.sort(part, log)]
        return [tied]

    def _looks(self, tied: Tied) -> Iterator[Look]:
        n, contest = len(tied), self.field.contest
        title = say_count("Points among these {n}", "Points among these {n}", n)
        yield Look.at(title, self.points(tied), tied)
        if count.in_sets(contest):
            title = say_count("Set ratio among these {n}", "Set ratio among these {n}", n)
            yield self._by_ratio(title, count.sets, tied)
        title = (
            say_count("Game ratio among these {n}", "Game ratio among these {n}", n)
            if _in_games(contest)
            else say_count("Point ratio among these {n}", "Point ratio among these {n}", n)
        )
        yield self._by_ratio(title, points, tied)

    def _by_ratio(self, title: Text, unit: Callable[[Sport], count.Counter], tied: Tied) -> Look:
        rounds = self.field.shared(count.tallies, unit)
        totals = {who: added(rounds[who][at] for at, _ in self.among(who, tied)) for who in tied}
        values: dict[EntrantId, Amount] = {who: ratio(*totals[who]) or 0 for who in tied}
        written = {who: joined("/", totals[who]) for who in tied}
        return Look.at(title, values, tied)._replace(written=written)

    def score(self, entrant: EntrantId, index: int) -> Text | None:
        units = (count.sets, points) if count.in_sets(self.field.contest) else (points,)
        tallies = (self.field.shared(count.tallies, unit)[entrant][index] for unit in units)
        return joined(" · ", (joined("–", each) for each in tallies if each))


def _in_games(contest: Contest) -> bool:
    return count.in_sets(contest) and read_options(SetFormat, contest.sport.options).of_games


def _in_points(contest: Contest) -> bool:
    return count.in_rallies(contest) or (count.in_sets(contest) and not _in_games(contest))


DEFINITIONS = (
    Definition(
        "SETR",
        say("Set ratio"),
        say("SR", context="set ratio"),
        say("Sets won divided by sets lost, with none lost ranking highest"),
        Ratio,
        suits=count.in_sets,
    ),
    Definition(
        "GAMER",
        say("Game ratio", context="of a set"),
        say("GR", context="game ratio"),
        say("Games won divided by games lost, with a match tie-break as one game"),
        Ratio,
        suits=_in_games,
    ),
    Definition(
        "PTR",
        say("Point ratio"),
        say("PR", context="point ratio"),
        say("Points scored divided by points conceded, with none conceded ranking highest"),
        Ratio,
        suits=_in_points,
    ),
    Definition(
        "H2HR",
        say("Head-to-head by ratios"),
        say("H2H"),
        say(
            "The place among those who are level, by their matches against each other: points,"
            " set ratio, then game or point ratio, starting again among any who are still level"
        ),
        RatiosAmongTied,
        suits=lambda contest: count.in_sets(contest) and not contest.rules.traits.changing_partners,
    ),
)
