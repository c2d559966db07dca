"""Results drawn by chance, with the stronger side winning as often as Elo's curve says."""

from dataclasses import replace
from random import Random
from statistics import fmean

from roundwise.model import results
from roundwise.model.contest import Contest
from roundwise.model.results import Result
from roundwise.model.rounds import Game, LineUp
from roundwise.simulation.plan import Rates
from roundwise.sports.notations import notation_for

_FORFEITS = (results.FIRST_WINS_BY_FORFEIT, results.SECOND_WINS_BY_FORFEIT, results.DOUBLE_FORFEIT)
_UNRATED_STRENGTH = 1400


def drawn_result(contest: Contest, game: Game, rates: Rates, random: Random) -> Result:
    if random.random() < rates.forfeit:
        return random.choices(_FORFEITS, weights=(9, 9, 2))[0]
    first, second = (_strength(contest, side) for side in game.players)
    expected = 1 / (1 + 10 ** ((second - first) / 400))
    draws = rates.draw * 2 * min(expected, 1 - expected) if contest.sport.draws else 0
    luck = random.random()
    if luck < draws:
        result = results.DRAWN
    else:
        result = results.FIRST_WINS if luck < expected + draws / 2 else results.SECOND_WINS
    result = notation_for(contest.sport).made_up(result, random)
    return replace(result, rated=False) if random.random() < rates.unrated_game else result


def _strength(contest: Contest, side: LineUp) -> float:
    ratings = [contest.event.people[each].rating or _UNRATED_STRENGTH for each in side]
    return fmean(ratings) if ratings else 0
