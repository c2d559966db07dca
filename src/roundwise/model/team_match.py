"""What the boards of a team match add up to."""

from fractions import Fraction

from roundwise.model.results import Bye, Outcome, Result, Scoring
from roundwise.model.rounds import Match, Side
from roundwise.model.rules import Rules


def game_points(match: Match, side: Side, scoring: Scoring) -> Fraction:
    """One side's points from the games finished so far."""
    results = (game.result for game in match.games if game.result)
    return sum(
        (scoring.for_outcome(result.outcomes[side], result.played) for result in results),
        Fraction(0),
    )


def bye_game_points(bye: Bye, rules: Rules) -> Fraction:
    return rules.scoring.for_bye(bye) * len(rules.match.colours)


def team_verdict(match: Match, rules: Rules) -> Result | None:
    if not match.finished:
        return None
    played = any(game.result and game.result.played for game in match.games)
    first, second = (game_points(match, side, rules.scoring) for side in (0, 1))
    if first != second:
        won = Result((Outcome.WIN, Outcome.LOSS), played, rated=False)
        return won if first > second else won.mirrored
    level = Outcome.DRAW if played or first else Outcome.LOSS
    return Result((level, level), played, rated=False)
