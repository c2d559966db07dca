"""Head-to-head orders for sports with a score: football's mini-league and padel's direct match."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from roundwise.model.card import Line
from roundwise.model.people import EntrantId
from roundwise.model.sport import Sport
from roundwise.model.text import Text, joined, listed, say, say_count
from roundwise.standings.codes import Code, Modifier, flag
from roundwise.standings.criterion import (
    Amount,
    Definition,
    Order,
    Split,
    Steps,
    Term,
    Tied,
    group_by,
)
from roundwise.standings.field import Field
from roundwise.standings.leagues import tallies as count


class Look(NamedTuple):
    """One figure compared within one level set."""

    title: Text
    values: Mapping[EntrantId, Amount]
    parts: list[Tied]
    written: Mapping[EntrantId, Text] | None = None
    """The values as they are told, where the number is not enough."""

    @classmethod
    def at(cls, title: Text, values: Mapping[EntrantId, Amount], tied: Tied) -> "Look":
        return cls(title, values, group_by(tied, values))

    def told(self, entrant: EntrantId) -> Text | Fraction:
        return self.written[entrant] if self.written else Fraction(self.values[entrant])


class HeadToHead(Order):
    """A subclass's ``sort`` keeps a log of its comparisons, which is the working."""

    @abstractmethod
    def sort(self, tied: Tied, log: list[Look]) -> list[Tied]: ...

    def split(self, tied: Tied, later: Split) -> list[Tied]:
        return self.sort(tied, [])

    def among(self, entrant: EntrantId, tied: Tied) -> Iterator[tuple[int, Line]]:
        """The finished matches against the others, by the index of their round."""
        for index, line in enumerate(self.field.cards[entrant]):
            if line.outcome and line.opponent in tied:
                yield index, line

    def points(self, tied: Tied) -> dict[EntrantId, Amount]:
        return {who: sum(line.points for _, line in self.among(who, tied)) for who in tied}

    def compare(
        self, title: Text, values: Mapping[EntrantId, Amount], tied: Tied, log: list[Look]
    ) -> list[Tied]:
        if len(tied) < 2:
            return [tied]
        log.append(Look.at(title, values, tied))
        return log[-1].parts

    def score(self, entrant: EntrantId, index: int) -> Text | None:
        return None

    def steps(self, entrant: EntrantId, tied: Tied) -> Steps:
        if len(tied) == 1:
            return Steps(remarks=[say("Nobody else was level, so no games had to be compared.")])
        log: list[Look] = []
        self.sort(tied, log)
        terms = [
            Term(index + 1, line.points, self.score(entrant, index))
            for index, line in self.among(entrant, tied)
        ]
        told = [self._told(look) for look in log if any(entrant in part for part in look.parts)]
        return Steps(terms, told or [say("Their matches against each other are not all played.")])

    def _told(self, look: Look) -> Text:
        name = self.field.contest.name
        values = listed(
            say("{name}: {score}", name=name(who), score=look.told(who))
            for part in look.parts
            for who in part
        )
        if len(look.parts) == 1:
            return say("{title}: {values}. Still level.", title=look.title, values=values)
        return say("{title}: {values}.", title=look.title, values=values)


class MiniLeague(HeadToHead):
    def __init__(self, field: Field, code: Code) -> None:
        super().__init__(field, code)
        unit = count.rallies if count.in_rallies(field.contest) else count.goals
        self.goals = field.shared(count.tallies, unit)

    def sort(self, tied: Tied, log: list[Look]) -> list[Tied]:
        if self.code.has("W") and not self._complete(tied):
            return [tied]
        parts = [tied]
        for title, values in self._figures(tied):
            parts = [each for part in parts for each in self.compare(title, values, part, log)]
        if len(parts) == 1 or not self.code.has("R"):
            return parts
        return [each for part in parts for each in (self.sort(part, log) if part[1:] else [part])]

    def _figures(self, tied: Tied) -> list[tuple[Text, Mapping[EntrantId, Amount]]]:
        def total(value: Callable[[count.Tally, Line], int]) -> dict[EntrantId, Amount]:
            return {
                who: sum(
                    value(self.goals[who][index] or (0, 0), line)
                    for index, line in self.among(who, tied)
                )
                for who in tied
            }

        n = len(tied)
        figures: list[tuple[Text, Mapping[EntrantId, Amount]]] = [
            (say_count("Points among these {n}", "Points among these {n}", n), self.points(tied)),
            (
                say_count("Difference among these {n}", "Difference among these {n}", n),
                total(lambda goals, _: goals[0] - goals[1]),
            ),
            (
                say_count("Scored among these {n}", "Scored among these {n}", n),
                total(lambda goals, _: goals[0]),
            ),
        ]
        away = total(lambda goals, line: goals[0] * _is_away(line))
        extra = (
            [(say_count("Scored away among these {n}", "Scored away among these {n}", n), away)]
            if self.code.has("A")
            else []
        )
        return [*figures[: self.code.number("N") or None], *extra]

    def _complete(self, tied: Tied) -> bool:
        """They have all met as often as any two have, and none of their matches is open."""
        cards = self.field.cards
        legs = max(self.field.shared(_most_meetings), 1)
        met = sum(1 for who in tied for _ in self.among(who, tied))
        waiting = any(line.pending and line.opponent in tied for who in tied for line in cards[who])
        return not waiting and met >= legs * len(tied) * (len(tied) - 1)

    def score(self, entrant: EntrantId, index: int) -> Text | None:
        goals = self.goals[entrant][index]
        return joined("–", [goals[0], goals[1]]) if goals else None


def _is_away(line: Line) -> bool:
    return line.match is not None and line.match.home == 1 - line.side


def _most_meetings(field: Field) -> int:
    """How many legs a league has come to. In a Swiss, one meeting is all there is to wait for."""
    if not field.contest.rules.fixed_schedule:
        return 1
    met = ([line.opponent for line in card if line.match] for card in field.cards.values())
    return max((each.count(other) for each in met for other in set(each)), default=1)


class DirectMatch(HeadToHead):
    """Two are parted by their match; more by sets and then games, until two are left."""

    def sort(self, tied: Tied, log: list[Look]) -> list[Tied]:
        parts = self._by_their_match(tied, log)
        for title, unit in (
            (say("Set difference"), count.sets),
            (say("Game difference", context="of a set"), count.games),
        ):
            values, level, parts = self.field.shared(_differences, unit), parts, []
            for part in level:
                for each in self.compare(title, values, part, log):
                    parts += self._by_their_match(each, log) if each != part else [each]
        return parts

    def _by_their_match(self, tied: Tied, log: list[Look]) -> list[Tied]:
        if len(tied) != 2:
            return [tied]
        return self.compare(say("Points from their own match"), self.points(tied), tied, log)


def _differences(field: Field, unit: Callable[[Sport], count.Counter]) -> dict[EntrantId, int]:
    rounds = field.shared(count.tallies, unit)
    return {who: sum(each[0] - each[1] for each in rounds[who] if each) for who in rounds}


_DEPTH = Modifier(
    "N",
    "[12]",
    lambda n: say("points only") if n == 1 else say("points and difference"),
    lambda n: say("Only the points count.") if n == 1 else say("The goals do not count."),
)

DEFINITIONS = (
    Definition(
        "H2H",
        say("Head-to-head"),
        say("H2H"),
        say(
            "The place among those who are level, by points, difference and goals in their"
            " matches against each other"
        ),
        MiniLeague,
        (
            _DEPTH,
            flag("A", say("away goals"), say("Away goals in those matches come next.")),
            flag("R", say("reapplied"), say("It starts again among any who are still level.")),
            flag(
                "W",
                say("once complete"),
                say("It applies once those matches have all been played."),
            ),
        ),
        offered=("", "/R", "/N2/W", "/N1/A"),
        suits=lambda contest: count.in_goals(contest) or count.in_rallies(contest),
    ),
    Definition(
        "DUEL",
        say("Direct match, sets, games"),
        say("H2H"),
        say(
            "Two who are level are parted by their match, and more by set difference and"
            " then game difference, until two are left"
        ),
        DirectMatch,
        suits=count.in_sets,
    ),
)
