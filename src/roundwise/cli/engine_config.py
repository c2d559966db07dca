"""What the generators of JaVaFo and bbpPairings are told: a configuration file or a model."""

import re
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from random import Random

from roundwise.formats.decoding import decode, split_lines
from roundwise.model.contest import Contest
from roundwise.model.errors import BadFile
from roundwise.model.results import Bye, Outcome, Scoring
from roundwise.model.text import read_points, say
from roundwise.simulation.plan import Plan, Rates

_WIN = ("win", "forfeit_win", "full_bye", "allocated_bye")
_POINTS = {
    "PointsForWin": _WIN,
    "PointsForDraw": ("draw", "half_bye"),
    "PointsForLoss": ("loss",),
    "PointsForZPB": ("zero_bye", "absence"),
    "PointsForForfeitLoss": ("forfeit_loss",),
    "PointsForPAB": ("allocated_bye",),
    "WWPoints": ("win",),
    "BWPoints": ("win",),
    "WDPoints": ("draw",),
    "BDPoints": ("draw",),
    "WLPoints": ("loss",),
    "BLPoints": ("loss",),
    "ZPBPoints": ("zero_bye", "absence"),
    "HPBPoints": ("half_bye",),
    "FPBPoints": ("full_bye",),
    "PABPoints": ("allocated_bye",),
    "FWPoints": ("forfeit_win",),
    "FLPoints": ("forfeit_loss",),
}
_RATES = {
    "ForfeitRate": "forfeit",
    "QuickgameRate": "unrated_game",
    "ZPBRate": "zero_bye",
    "HPBRate": "half_bye",
    "FPBRate": "full_bye",
    "RetiredRate": "zero_bye",
    "HalfPointByeRate": "half_bye",
    "HalfPointByteRate": "half_bye",
}
_OTHERS = ("PlayersNumber", "RoundsNumber", "HighestRating", "LowestRating", "DrawPercentage")
_IGNORED = ("Groups", "Separator")
"""They shape JaVaFo's own spread of ratings."""


def configured_plan(data: bytes, seed: int, bbp: bool) -> Plan:
    """Whatever the file leaves open is drawn by lot. ``bbp`` tells whose dialect it is."""
    values, random = _values(data), Random(seed)
    rounds = int(values.get("RoundsNumber", random.randint(5, 11)))
    players = int(values.get("PlayersNumber", random.randint(max(15, 2 * rounds), 215 + rounds)))
    if "RoundsNumber" not in values:
        rounds = min(rounds, max(1, players // 2))
    highest = int(values.get("HighestRating", max(2600, values.get("LowestRating", 0))))
    lowest = int(values.get("LowestRating", min(1400, highest)))
    points = {name: values[key] for key in _POINTS if key in values for name in _POINTS[key]}
    # JaVaFo's rates are per thousand, and bbpPairings' are one in so many.
    rates = {
        name: float(1 / values[key] if bbp and values[key] else values[key] / 1000)
        for key, name in _RATES.items()
        if key in values
    }
    if "DrawPercentage" in values:
        rates["draw"] = min(1.0, float(values["DrawPercentage"] / 100))
    # Neither generator knows late entries or withdrawals for good.
    chances = replace(Rates(withdrawal=0, late_entry=0), **rates)
    scoring = replace(Scoring(), **points)
    return Plan(players, rounds, seed, scoring=scoring, rates=chances, ratings=(lowest, highest))


def _values(data: bytes) -> dict[str, Fraction]:
    values = {}
    for number, line in enumerate(split_lines(decode(data).text), 1):
        if not line.strip() or line.lstrip().startswith(("#", "!")):
            continue
        key, text, *_ = (*re.split(r"\s*[=:]\s*", line.strip(), maxsplit=1), "")
        if key not in (*_POINTS, *_RATES, *_OTHERS, *_IGNORED):
            raise BadFile(say("“{key}” is not a setting of the generator.", key=key[:40]), number)
        try:
            values[key] = read_points(text)
        except ValueError:
            values[key] = Fraction(-1)
        if not 0 <= values[key] <= (99 if key in _POINTS else 10**9):
            raise BadFile(say("{label} cannot be “{text}”.", label=key, text=text[:40]), number)
    return values


def modelled_plan(model: Contest, seed: int) -> Plan:
    """The model's players, rounds and points, with its share of draws, forfeits and byes."""
    lines = [line for card in model.cards.values() for line in card]
    games = [line for line in lines if line.outcome]
    byes = Counter(line.bye for line in lines)
    cells, results = max(1, len(lines)), max(1, len(games))
    rates = Rates(
        draw=sum(line.outcome is Outcome.DRAW for line in games) / results,
        forfeit=sum(line.forfeited for line in games) / results,
        half_bye=byes[Bye.HALF] / cells,
        zero_bye=(byes[Bye.ZERO] + byes[Bye.ABSENT]) / cells,
        full_bye=byes[Bye.FULL] / cells,
        withdrawal=0,
        late_entry=0,
    )
    people = tuple(model.members(entrant.id)[0] for entrant in model.entrants)
    rules = model.rules
    return Plan(len(people), rules.rounds, seed, scoring=rules.scoring, rates=rates, people=people)
