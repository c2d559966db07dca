"""Commands that concern ratings alone."""

from dataclasses import dataclass, replace

from roundwise.journal.command import UNCHANGED, Command, Decision
from roundwise.journal.results.recording import FoundGame
from roundwise.model.errors import Refused
from roundwise.model.event import Event
from roundwise.model.results import Result
from roundwise.model.rounds import MatchId
from roundwise.model.text import say
from roundwise.ratings.games import result_to_rate


@dataclass(frozen=True)
class CorrectForRating(Command):
    """Have a game rated with another result than the standings count, even in a locked round."""

    match: MatchId
    result: Result | None
    """``None`` goes back to the result of the standings."""
    game: int = 0

    def decide(self, event: Event) -> Decision:
        found = FoundGame.find(event, self.match, self.game)
        standing = result_to_rate(found.match, replace(found.game, rating_result=None))
        result = None if self.result == standing else self.result
        if result == found.game.rating_result:
            return UNCHANGED
        if result is None:
            summary = say(
                "{game}: rated as in the standings again.",
                id="rating.as-standings",
                game=found.label,
            )
        elif standing is None:
            raise Refused(say("{game} has no result yet.", game=found.label))
        elif result.played and not all(found.game.players):
            raise Refused(say("{game} has an empty side, and cannot be rated.", game=found.label))
        else:
            found.check(result)
            summary = say(
                "{game}: {result} for rating only.",
                id="rating.own-result",
                game=found.label,
                result=found.shown(result),
            )
        return Decision(summary, [found.becomes(replace(found.game, rating_result=result))])
