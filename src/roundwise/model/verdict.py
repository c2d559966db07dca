"""What a match's games add up to."""

from fractions import Fraction

from roundwise.model.results import Outcome, Result, Scoring
from roundwise.model.rounds import Match, Side
from roundwise.model.rules import MatchKind, Rules


def match_scoring(rules: Rules) -> Scoring:
    """What a whole match is worth to an entrant."""
    return rules.match.match_points if rules.match.kind is MatchKind.BOARDS else rules.scoring


def game_points(match: Match, side: Side, scoring: Scoring) -> Fraction:
    """One side's points from the games finished so far."""
    results = (game.result for game in match.games if game.result)
    return sum(
        (scoring.for_outcome(result.outcomes[side], result.played) for result in results),
        Fraction(0),
    )


def verdict(match: Match, rules: Rules) -> Result | None:
    """The result of the match as a whole, or ``None`` while it is open."""
    if match.award:
        return match.award
    if rules.match.kind is MatchKind.SINGLE:
        return match.games[0].result
    if not match.finished:
        return None
    played = any(game.result and game.result.played for game in match.games)
    first, second = (game_points(match, side, rules.scoring) for side in (0, 1))
    if first != second:
        won = Result((Outcome.WIN, Outcome.LOSS), played, rated=False)
        return won if first > second else won.mirrored
    level = Outcome.DRAW if played or first else Outcome.LOSS
    return Result((level, level), played, rated=False)
