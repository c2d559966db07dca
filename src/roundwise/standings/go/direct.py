"""Go's three head-to-head rules. Each looks only at games between those who are level."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction

from roundwise.model.people import EntrantId
from roundwise.model.results import Outcome
from roundwise.model.text import Text, say
from roundwise.standings.criterion import Definition, Order, Split, Steps, Term, Tied, group_by
from roundwise.standings.go.scores import is_go


class _AmongTied(Order):
    verdict: Text

    def beaten(self, tied: Tied) -> dict[EntrantId, set[EntrantId]]:
        """Whom each has beaten more often than lost to, forfeits aside."""
        among, wins = set(tied), Counter[tuple[EntrantId, EntrantId]]()
        for entrant in tied:
            for line in self.field.cards[entrant]:
                if line.opponent in among and line.played and line.outcome is Outcome.WIN:
                    wins[entrant, line.opponent] += 1
        found: dict[EntrantId, set[EntrantId]] = {entrant: set() for entrant in tied}
        for (winner, loser), count in wins.items():
            if count > wins[loser, winner]:
                found[winner].add(loser)
        return found

    def steps(self, entrant: EntrantId, tied: Tied) -> Steps:
        if len(tied) == 1:
            return Steps(remarks=[say("Nobody else was level, so no games had to be compared.")])
        terms = [
            Term(number, line.points) if line.played else Term(number, None, say("Not played"))
            for number, line in enumerate(self.field.cards[entrant], 1)
            if line.opponent in tied
        ]
        return Steps(terms, [self._verdict()])

    def _verdict(self) -> Text:
        return self.verdict


class DirectComparison(_AmongTied):
    """OpenGotha's rule, which needs no complete set of games."""

    verdict = say(
        "A player stays above anybody whom they beat, directly or along a chain of wins that does "
        "not come full circle. The later tie-breaks settle the rest. The value counts the places "
        "from the bottom of the tie."
    )

    def _verdict(self) -> Text:
        if not self.field.contest.enters.teams:
            return self.verdict
        return say(
            "A team stays above any that it beat, directly or along a chain of wins that does "
            "not come full circle. The later tie-breaks settle the rest. The value counts the "
            "places from the bottom of the tie."
        )

    def split(self, tied: Tied, later: Split) -> list[Tied]:
        reach = _reach(self.beaten(tied))
        above = {who: {each for each in reach[who] if who not in reach[each]} for who in tied}
        ranked = later(tied)
        parts: list[Tied] = []
        placed: set[EntrantId] = set()
        while ranked:
            free = (tuple(who for who in level if above[who] <= placed) for level in ranked[::-1])
            parts.append(next(filter(None, free)))
            placed.update(parts[-1])
            left = (tuple(who for who in level if who not in placed) for level in ranked)
            ranked = list(filter(None, left))
        return parts[::-1]

    def values(self, parts: Sequence[Tied]) -> Mapping[EntrantId, Fraction | None]:
        values: dict[EntrantId, Fraction | None] = dict.fromkeys(parts[-1], Fraction(0))
        distance = 0
        for part in parts[-2::-1]:
            distance += len(part)
            values |= dict.fromkeys(part, Fraction(distance))
        return values


def _reach(arrows: Mapping[EntrantId, set[EntrantId]]) -> dict[EntrantId, set[EntrantId]]:
    reach = {}
    for start in arrows:
        seen, waiting = set(arrows[start]), list(arrows[start])
        while waiting:
            fresh = arrows[waiting.pop()] - seen
            seen |= fresh
            waiting += fresh
        reach[start] = seen
    return reach


class SimpleComparison(_AmongTied):
    verdict = say("The value is the number beaten, if every two of them have a winner, or else 0.")

    def _counts(self, tied: Tied) -> dict[EntrantId, int]:
        counts = {who: len(losers) for who, losers in self.beaten(tied).items()}
        complete = 2 * sum(counts.values()) == len(tied) * (len(tied) - 1)
        return counts if complete else dict.fromkeys(tied, 0)

    def split(self, tied: Tied, later: Split) -> list[Tied]:
        return group_by(tied, self._counts(tied))

    def values(self, parts: Sequence[Tied]) -> Mapping[EntrantId, Fraction | None]:
        counts = self._counts(tuple(who for part in parts for who in part))
        return {who: Fraction(count) for who, count in counts.items()}


class EgfComparison(_AmongTied):
    verdict = say(
        "These points give the order if all have played equally many games among themselves. "
        "Whoever is still level is then compared again. The value is the place within the tie."
    )

    def split(self, tied: Tied, later: Split) -> list[Tied]:
        among = set(tied)
        games = {
            who: [line for line in self.field.cards[who] if line.opponent in among and line.played]
            for who in tied
        }
        if len({len(lines) for lines in games.values()}) > 1:
            return [tied]
        parts = group_by(tied, {who: sum(line.points for line in games[who]) for who in tied})
        if len(parts) == 1:
            return parts
        return [each for part in parts for each in self.split(part, later)]


DEFINITIONS = (
    Definition(
        "DC",
        say("Direct comparison"),
        say("DC"),
        say("Among those who are level, a winner stays above the loser, as in OpenGotha"),
        DirectComparison,
        suits=is_go,
    ),
    Definition(
        "SDC",
        say("Simple direct comparison"),
        say("SDC"),
        say("The number beaten among those who are level, if they have all met"),
        SimpleComparison,
        suits=is_go,
    ),
    Definition(
        "EGF_DC",
        say("Direct comparison (EGF)"),
        say("DC"),
        say("The place among those who are level, if they played equally many games together"),
        EgfComparison,
        suits=is_go,
    ),
)
