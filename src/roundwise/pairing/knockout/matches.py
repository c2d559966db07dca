"""How a knockout match stands, and how its games and its score are worded."""

from roundwise.model.brackets.bracket import outcome
from roundwise.model.contest import Contest
from roundwise.model.matches.board_tie_breaks import knockout_winner
from roundwise.model.matches.scores import GoalOptions
from roundwise.model.matches.series import Decided, Legs, Progress, Series, aggregate, progress
from roundwise.model.matches.team_match import game_points
from roundwise.model.options import read_options
from roundwise.model.results import Outcome, Scoring
from roundwise.model.rounds import Match
from roundwise.model.rules import MatchKind
from roundwise.model.text import Text, say, show_points


def match_progress(contest: Contest, match: Match) -> Progress:
    """What the games alone say under today's settings, whatever has been awarded."""
    rules = contest.rules
    if rules.match.kind is MatchKind.SINGLE:
        goals = read_options(GoalOptions, contest.sport.options)
        return progress(match.games, read_options(Series, rules.options), goals)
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


def game_labels(contest: Contest, match: Match) -> list[Text]:
    labels = [each.label for each in match_progress(contest, match).due]
    return labels + [say("Game {n}", n=n + 1) for n in range(len(labels), len(match.games))]


def side_scores(contest: Contest, match: Match) -> tuple[str, str]:
    """What stands beside each name in the bracket."""
    results = [game.result for game in match.games if game.result]
    if not results:
        return "", ""
    legs = read_options(Series, contest.rules.options).legs is not Legs.ONE
    last = results[-1]

    def score(side: int) -> str:
        if not any(each.played for each in results):
            return "+" if last.outcomes[side] is Outcome.WIN else "−"
        if len(match.games) == 1 and len(last.periods) > 1:
            return " ".join(str(period.points[side]) for period in last.periods)
        if (legs or len(match.games) == 1) and any(each.periods for each in results):
            goals = aggregate(results, read_options(GoalOptions, contest.sport.options))[side]
            kicks = last.periods[-1].tiebreak if last.periods else None
            return f"{goals} ({kicks[side]})" if kicks else str(goals)
        if contest.rules.match.kind is MatchKind.BOARDS:
            return show_points(game_points(match, side, contest.rules.scoring))
        return show_points(game_points(match, side, Scoring()))

    return score(0), score(1)
