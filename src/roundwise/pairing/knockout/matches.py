"""Why a side goes through a knockout match."""

from roundwise.model.brackets.bracket import outcome
from roundwise.model.contest import Contest
from roundwise.model.rounds import Match
from roundwise.model.text import Text, say


def how_decided(contest: Contest, match: Match) -> Text | None:
    """Why a side goes through, where the score does not tell."""
    actual = outcome(match, contest.rules)
    by_rule = contest.rules.form.progress(match, contest.sport).decided
    if actual and by_rule and by_rule.winner == actual.winner:
        return by_rule.how
    return say("The arbiter decided.") if match.award else None
