"""Results that cannot be, and results that are only unlikely, given the match that they are in."""

from collections.abc import Iterator

from roundwise.model.contest import Contest
from roundwise.model.matches.scores import GoalOptions, scored
from roundwise.model.matches.series import Legs, Series, aggregate, away_goals
from roundwise.model.options import read_options
from roundwise.model.results import Ending, Outcome, Result
from roundwise.model.rounds import Match
from roundwise.model.text import Text, say
from roundwise.sports.notations import notation_for
from roundwise.sports.typed_notation import dashed

_KICKS_EACH = 5


def faults(contest: Contest, match: Match, index: int, result: Result) -> Iterator[Text]:
    """Why the game at ``index`` cannot have ended so."""
    form = contest.rules.form
    if form.line_ups:
        yield from _on_an_empty_board(contest, match, index, result)
    elif form.grows and Outcome.WIN in result.outcomes and Outcome.LOSS not in result.outcomes:
        yield say(
            "In a knockout one side cannot win unless the other loses.", id="result.nobody-loses"
        )
    if not notation_for(contest.sport).shoot_out:
        return
    legs = read_options(Series, contest.rules.options).legs if form.grows else Legs.ONE
    if legs is not Legs.ONE and index < 2:
        results = {at: game.result for at, game in enumerate(match.games)} | {index: result}
        first, second = results.get(0), results.get(1)
        if index == 0 and (_shoot_out(result) or result.ending is Ending.EXTRA_TIME):
            yield say(
                "A first leg has neither extra time nor penalties.", id="result.first-leg-extended"
            )
        elif first and second:
            yield from _over_two_legs(contest, legs, first, second)
    elif _shoot_out(result) and len(set(scored(result))) > 1:
        yield say(
            "Penalties follow a level score, and {score} is not.",
            id="result.shoot-out-not-level",
            score=dashed(scored(result)),
        )


def _on_an_empty_board(
    contest: Contest, match: Match, index: int, result: Result
) -> Iterator[Text]:
    for side, players in enumerate(match.games[index].players):
        if not players and (result.played or result.outcomes[side] is not Outcome.LOSS):
            yield say(
                "{team} has nobody on board {n}, and can only lose it by forfeit. "
                "If somebody played there, change the line-up first.",
                id="result.empty-board",
                team=contest.name(match.sides[side]),
                n=index + 1,
            )


def _over_two_legs(contest: Contest, legs: Legs, first: Result, second: Result) -> Iterator[Text]:
    goals = read_options(GoalOptions, contest.sport.options)
    total, before = aggregate((first, second), goals), goals.goals(first)
    if _shoot_out(second) and total[0] != total[1]:
        yield say(
            "Penalties in the second leg follow a level aggregate, and {score} is not.",
            id="result.aggregate-not-level",
            score=dashed(total),
        )
    elif _shoot_out(second) and legs is Legs.AWAY_GOALS:
        if len(set(away := away_goals((first, second), goals))) > 1:
            yield say(
                "Away goals decide this match, {score}, so it has no penalties.",
                id="result.away-goals-decide",
                score=dashed(away),
            )
    elif second.ending is Ending.EXTRA_TIME and min(total) < max(before):
        yield say(
            "Extra time follows a level aggregate, and after a first leg of {score} it never was.",
            id="result.aggregate-never-level",
            score=dashed(before),
        )


def doubts(contest: Contest, result: Result | None) -> list[Text]:
    """What is allowed, but more often a slip of the hand. Only pages ask about it."""
    if result is None or not notation_for(contest.sport).shoot_out:
        return []
    kicks, found = _shoot_out(result), []
    if kicks and not contest.rules.traits.elimination:
        found.append(
            say(
                "This match can end in a draw. With penalties, their winner gets the points for a "
                "win, and the other side those for a loss.",
                id="result.shoot-out-in-table",
            )
        )
    elif result.ending is Ending.EXTRA_TIME and not contest.rules.traits.elimination:
        found.append(
            say(
                "This match can end in a draw. With extra time, its goals count in the table.",
                id="result.extra-time-in-table",
            )
        )
    if kicks and not _ends_a_shoot_out(max(kicks), min(kicks)):
        found.append(
            say(
                "A shoot-out of five kicks each is over before it reaches {score}.",
                id="result.shoot-out-too-long",
                score=dashed(kicks),
            )
        )
    return found


def _ends_a_shoot_out(more: int, fewer: int) -> bool:
    """It stops once one side is out of reach, and after five each it is sudden death.

    >>> [_ends_a_shoot_out(*each) for each in ((3, 0), (4, 1), (5, 3), (7, 6), (4, 0), (5, 2))]
    [True, True, True, True, False, False]
    """
    return more - fewer <= (3 if more < _KICKS_EACH else 2 if more == _KICKS_EACH else 1)


def _shoot_out(result: Result) -> tuple[int, int] | None:
    return result.periods[-1].tiebreak if result.periods else None
