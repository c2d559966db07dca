"""What a match's games add up to."""

from roundwise.model.matches.series import series_verdict
from roundwise.model.matches.team_match import team_verdict
from roundwise.model.results import Result, Scoring
from roundwise.model.rounds import Match
from roundwise.model.rules import MatchKind, Rules


def match_scoring(rules: Rules) -> Scoring:
    """What a whole match is worth to an entrant."""
    return rules.match.match_points if rules.match.kind is MatchKind.BOARDS else rules.scoring


def verdict(match: Match, rules: Rules) -> Result | None:
    """The result of the match as a whole, or ``None`` while it is open."""
    if match.award:
        return match.award
    if rules.match.kind is MatchKind.SINGLE:
        return match.games[0].result if len(match.games) == 1 else series_verdict(match.games)
    return team_verdict(match, rules)
