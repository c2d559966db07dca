"""Commands for results that players report. A report counts for nothing until it is confirmed."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from roundwise.journal.command import UNCHANGED, Command, Decision
from roundwise.journal.results.recording import FoundGame, RecordResult
from roundwise.model.contest import Contest
from roundwise.model.errors import InvalidInput, Refused
from roundwise.model.event import Event
from roundwise.model.results import Result
from roundwise.model.rounds import MatchId, Report, Side
from roundwise.model.text import Text, say
from roundwise.sports.notations import notation_for


def reported_games(contest: Contest) -> Iterator[FoundGame]:
    for round_ in contest.rounds:
        for match in round_.unfinished:
            for index, game in enumerate(match.games):
                if game.report and not game.result:
                    yield FoundGame(contest, round_, match, index)


def who_reports(found: FoundGame, report: Report) -> Text:
    result = found.shown(report.result)
    if report.by is None:
        return say("The result slip reports {result}.", result=result)
    who = found.contest.name(found.match.sides[report.by])
    return say("{who} reports {result}.", who=who, result=result)


@dataclass(frozen=True)
class ReportResult(Command):
    """The same result from both sides confirms it. A slip is no side, since either may hold it."""

    match: MatchId
    result: Result
    by: Side | None
    game: int = 0

    def decide(self, event: Event) -> Decision:
        found = FoundGame.find(event, self.match, self.game)
        old, shown = found.game.report, found.shown(self.result)
        if found.game.result == self.result:
            return UNCHANGED
        self._check(found)
        # Whatever would stop the arbiter from entering this result stops the report too.
        recorded = RecordResult(self.match, self.result, game=self.game).decide(event)
        if old and {old.by, self.by} == {0, 1} and old.result == self.result:
            agreed = say(
                "{game}: {result}, as both sides agree.",
                id="result.agreed",
                game=found.label,
                result=shown,
            )
            return replace(recorded, summary=agreed)
        report = self._after(old)
        if report == old:
            return UNCHANGED
        if self.by is None:
            summary = say(
                "{game}: The result slip reports {result}.",
                id="report.by-slip",
                game=found.label,
                result=shown,
            )
        else:
            who = found.contest.name(found.match.sides[self.by])
            summary = say(
                "{game}: {who} reports {result}.",
                id="report.by-side",
                game=found.label,
                who=who,
                result=shown,
            )
        return Decision(
            summary, [found.becomes(replace(found.game, report=report, dismissed=None))]
        )

    def _check(self, found: FoundGame) -> None:
        if self.by not in (0, 1, None):
            raise InvalidInput(say("A game has only two sides."))
        if found.game.result or found.match.finished:
            raise Refused(
                say(
                    "The result is already in. If it is wrong, please see the arbiter.",
                    id="report.result-is-in",
                )
            )
        notation = notation_for(found.contest.sport)
        ordinary = [each.result for each in notation.choices() if each.common]
        if not (self.result.played if notation.example else self.result in ordinary):
            raise Refused(
                say("Only the arbiter can enter a forfeit or a penalty.", id="report.arbiter-only")
            )

    def _after(self, old: Report | None) -> Report:
        if old is None:
            return Report(self.result, self.by)
        if self.by == old.by:
            disputed = None if old.disputed == self.result else old.disputed
            return Report(self.result, self.by, disputed)
        if old.by is None:
            return Report(self.result, self.by, None if old.result == self.result else old.result)
        if old.result == self.result:
            return old
        return replace(old, disputed=self.result)


@dataclass(frozen=True)
class DismissReport(Command):
    """The arbiter sets a report aside. To accept one is to record its result."""

    match: MatchId
    game: int = 0

    def decide(self, event: Event) -> Decision:
        found = FoundGame.find(event, self.match, self.game)
        if found.game.report is None:
            return UNCHANGED
        summary = say(
            "{game}: dismissed the reported result.", id="report.dismissed", game=found.label
        )
        game = replace(found.game, report=None, dismissed=found.game.report)
        return Decision(summary, [found.becomes(game)])
