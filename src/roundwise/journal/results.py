"""Commands that record, check and correct results."""

from dataclasses import dataclass, replace

from roundwise.journal.command import UNCHANGED, Command, Decision
from roundwise.journal.facts.rounds import GameSet
from roundwise.model.contest import Contest, find_match
from roundwise.model.errors import InvalidInput, NotFound, Refused
from roundwise.model.event import Event
from roundwise.model.results import Outcome, Result
from roundwise.model.rounds import Game, Match, MatchId, Round, RoundState
from roundwise.model.text import Text, say
from roundwise.sports.notations import notation_for


class ResultDiffers(Refused):
    """The game holds another result than the sender believed. Nothing is overwritten."""

    def __init__(self, reason: Text, current: Result | None) -> None:
        super().__init__(reason)
        self.current = current


@dataclass(frozen=True, slots=True)
class FoundGame:
    """A game of a published round, with its surroundings."""

    contest: Contest
    round: Round
    match: Match
    index: int

    @classmethod
    def find(cls, event: Event, match_id: MatchId, index: int) -> "FoundGame":
        contest, round_, match = find_match(event, match_id)
        if not 0 <= index < len(match.games):
            raise NotFound(say("That match has no game {n}.", n=index + 1))
        if round_.state is RoundState.DRAFT:
            raise Refused(say("Publish round {n} before entering results.", n=round_.number))
        return cls(contest, round_, match, index)

    @property
    def game(self) -> Game:
        return self.match.games[self.index]

    @property
    def label(self) -> Text:
        """Which game this is, for the history and for questions."""
        first, second = map(self.contest.name, self.match.sides)
        label = say("Round {n}, {a} – {b}", n=self.round.number, a=first, b=second)
        if len(self.match.games) == 1:
            return label
        return say("{match}, game {n}", match=label, n=self.index + 1)

    def shown(self, result: Result | None) -> Text | str:
        return notation_for(self.contest.sport).show(result) if result else say("no result")

    def becomes(self, game: Game) -> GameSet:
        return GameSet(self.contest.group.id, self.round.number, self.match.id, self.index, game)


@dataclass(frozen=True)
class RecordResult(Command):
    """Enter, change or clear one game's result. No round is ever paired again by this."""

    match: MatchId
    result: Result | None
    replacing: Result | None = None
    """The result that the sender saw. If the game holds another, the sender is asked."""
    game: int = 0
    correction: bool = False
    """The arbiter means to change a locked round."""

    def decide(self, event: Event) -> Decision:
        found = FoundGame.find(event, self.match, self.game)
        old = found.game.result
        if old == self.result:
            return UNCHANGED  # A phone on weak Wi-Fi may send the same result twice.
        was, now = found.shown(old), found.shown(self.result)
        if old != self.replacing:
            reason = say(
                "{game}: somebody else has entered {result}.", game=found.label, result=was
            )
            raise ResultDiffers(reason, old)
        if found.round.state is RoundState.LOCKED and not (self.correction and self.result):
            raise Refused(say("Round {n} is locked.", n=found.round.number))
        if self.result and Outcome.DRAW in self.result.outcomes and not found.contest.sport.draws:
            raise InvalidInput(say("There are no draws in this event."))
        summary = (
            say("{game}: changed {old} to {new}.", game=found.label, old=was, new=now)
            if old
            else say("{game}: {result}.", game=found.label, result=now)
        )
        game = replace(found.game, result=self.result, checked=False, report=None)
        return Decision(summary, [found.becomes(game)])


@dataclass(frozen=True)
class CheckSlip(Command):
    """The second pass: compare what a slip says with what was entered."""

    match: MatchId
    result: Result
    game: int = 0

    def decide(self, event: Event) -> Decision:
        found = FoundGame.find(event, self.match, self.game)
        entered = found.game.result
        # A slip shows who won, and not whether the game is to be rated.
        if entered is None or replace(entered, rated=self.result.rated) != self.result:
            reason = say(
                "{game}: the slip says {slip}, but {entered} was entered.",
                game=found.label,
                slip=found.shown(self.result),
                entered=found.shown(entered),
            )
            raise ResultDiffers(reason, entered)
        if found.game.checked:
            return UNCHANGED
        summary = say("{game}: checked against the slip.", game=found.label)
        return Decision(summary, [found.becomes(replace(found.game, checked=True))])
