"""Direct encounter (C.07, article 6)."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from roundwise.model.people import EntrantId
from roundwise.model.text import Text, listed, say, say_count
from roundwise.standings.codes import FORFEITS, Code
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


class Pass(NamedTuple):
    """One look at the games within a set."""

    tied: Tied
    scores: dict[EntrantId, Amount]
    all_met: bool
    parts: list[Tied]


class DirectEncounter(Order):
    def __init__(self, field: Field, code: Code) -> None:
        super().__init__(field, code)
        self.ledger = field.ledger(code.unit)
        self.forfeits_count = code.has("P") or field.contest.rules.fixed_schedule

    def split(self, tied: Tied, later: Split) -> list[Tied]:
        return [each.tied for each in self._passes(tied) if len(each.parts) == 1]

    def _passes(self, tied: Tied) -> Iterator[Pass]:
        """Each set that is still level is tried afresh on its own games. Best sets come first."""
        waiting = [tied]
        while waiting:
            latest = self._pass(waiting.pop())
            yield latest
            if len(latest.parts) > 1:
                waiting += reversed(latest.parts)

    def _games(self, entrant: EntrantId, among: set[EntrantId]) -> dict[EntrantId, list[int]]:
        """The indexes of the rounds that count against each opponent (6.1.1)."""
        games: dict[EntrantId, list[int]] = {}
        for index, line in enumerate(self.field.cards[entrant]):
            if line.opponent in among and line.outcome and (line.played or self.forfeits_count):
                games.setdefault(line.opponent, []).append(index)
        return games

    def _pass(self, tied: Tied) -> Pass:
        among = set(tied)
        scores: dict[EntrantId, Amount] = {}
        missing: dict[EntrantId, int] = {}
        for entrant in tied:
            games, points = self._games(entrant, among), self.ledger.points[entrant]
            # 6.1.2: several games against one opponent count as their average.
            scores[entrant] = sum(
                points[rounds[0]]
                if len(rounds) == 1
                else Fraction(sum(points[index] for index in rounds), len(rounds))
                for rounds in games.values()
            )
            missing[entrant] = len(tied) - 1 - len(games)
        if not any(missing.values()):
            return Pass(tied, scores, True, group_by(tied, scores))
        return Pass(tied, scores, False, self._out_of_reach(tied, scores, missing))

    def _out_of_reach(
        self, tied: Tied, scores: dict[EntrantId, Amount], missing: dict[EntrantId, int]
    ) -> list[Tied]:
        """6.3: from the top, place whoever stays ahead however the missing games would end."""
        rest, leaders = list(tied), []
        while len(rest) > 1:
            best = max(rest, key=scores.__getitem__)
            reach = (
                scores[each] + missing[each] * self.ledger.win for each in rest if each != best
            )
            if max(reach) >= scores[best]:
                break
            leaders.append(best)
            rest.remove(best)
        return [*((leader,) for leader in leaders), tuple(rest)]

    def steps(self, entrant: EntrantId, tied: Tied) -> Steps:
        if len(tied) == 1:
            return Steps(remarks=[say("Nobody else was level, so no games had to be compared.")])
        among, points = set(tied), self.ledger.points[entrant]
        games = self._games(entrant, among)
        terms = []
        for index, line in enumerate(self.field.cards[entrant]):
            if line.opponent not in among:
                continue
            rounds = games.get(line.opponent, [])
            if index not in rounds:
                note = say("Still being played") if line.pending else say("Forfeits do not count")
                terms.append(Term(index + 1, None, note))
            else:
                value = self.ledger.exact(points[index]) / len(rounds)
                mean = say_count(
                    "Averaged over their {n} game", "Averaged over their {n} games", len(rounds)
                )
                terms.append(Term(index + 1, value, mean if len(rounds) > 1 else None))
        passes = (each for each in self._passes(tied) if entrant in each.tied and each.tied[1:])
        return Steps(terms, [text for each in passes for text in self._told(each)])

    def _told(self, step: Pass) -> list[Text]:
        name = self.field.contest.name
        scores = listed(
            say("{name}: {score}", name=name(each), score=self.ledger.exact(step.scores[each]))
            for each in sorted(step.tied, key=step.scores.__getitem__, reverse=True)
        )
        if step.all_met and len(step.parts) > 1:
            verdict = say("They have all met, so these points give the order.")
        elif step.all_met:
            verdict = say("They have all met and are still level.")
        elif len(step.parts) > 1:
            verdict = say(
                "They have not all met, but no missing game could change the place of {names}.",
                names=listed(name(part[0]) for part in step.parts[:-1]),
            )
        else:
            verdict = say("They have not all met, and the missing games could change the lead.")
        among = say_count(
            "Points among these {n}: {scores}.",
            "Points among these {n}: {scores}.",
            len(step.tied),
            scores=scores,
        )
        return [among, verdict]


DEFINITIONS = (
    Definition(
        "DE",
        say("Direct encounter"),
        say("DE"),
        say("The place among those who are level, by their games against each other"),
        DirectEncounter,
        (FORFEITS,),
    ),
)
