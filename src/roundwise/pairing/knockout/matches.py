"""How a knockout match stands, and why a side goes through."""

from roundwise.model.brackets.bracket import outcome
from roundwise.model.contest import Contest
from roundwise.model.matches.board_tie_breaks import knockout_winner
from roundwise.model.matches.forms import KnockoutSeries
from roundwise.model.matches.series import Decided, Progress
from roundwise.model.rounds import Match
from roundwise.model.text import Text, say


def match_progress(contest: Contest, match: Match) -> Progress:
    """What the games alone say under today's settings, whatever has been awarded."""
    rules = contest.rules
    if isinstance(form := rules.form, KnockoutSeries):
        return form.progress(match, contest.sport)
    if not all(game.result for game in match.games):
        return Progress([], None)
    bare = Match(match.id, match.sides, match.games)
    decided = outcome(bare, rules)
    if (decided is None or decided.winner is None) and (by_boards := knockout_winner(bare, rules)):
        decided = Decided(*by_boards)
    return Progress([], decided)


def how_decided(contest: Contest, match: Match) -> Text | None:
    """Why a side goes through, where the score does not tell."""
    actual = outcome(match, contest.rules)
    by_rule = match_progress(contest, match).decided
    if actual and by_rule and by_rule.winner == actual.winner:
        return by_rule.how
    return say("The arbiter decided.") if match.award else None
