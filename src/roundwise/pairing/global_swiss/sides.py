"""White and Black, or home and away: who is due which. A sport without sides has no dues."""

from enum import IntEnum
from functools import cache
from typing import NamedTuple

from roundwise.model.card import Card
from roundwise.model.contest import Contest
from roundwise.model.results import Colour
from roundwise.model.sport import Sides, Sport

FIRST, SECOND = 1, -1
"""White or at home, and Black or away."""


class Need(IntEnum):
    NONE = 0
    MILD = 1
    """Level, and would like to alternate."""
    STRONG = 2
    """One more on the other side."""
    URGENT = 3
    """Two more on the other side, or the last two there."""


class Due(NamedTuple):
    side: int = 0
    need: Need = Need.NONE


def first_named_has_black(contest: Contest) -> bool:
    """As on board 1 of some team events."""
    return contest.sport.sides is Sides.COLOURS and contest.rules.match.colours[0] == "B"


def sides_had(card: Card, sport: Sport) -> tuple[int, ...]:
    """The side in each even game that was not forfeited."""
    had = []
    for line in card:
        if not line.match or line.forfeited or line.match.handicap:
            continue
        if sport.sides is Sides.COLOURS and line.colour:
            had.append(FIRST if line.colour is Colour.WHITE else SECOND)
        elif sport.sides is Sides.HOME_AWAY and line.match.home is not None:
            had.append(FIRST if line.match.home == line.side else SECOND)
    return tuple(had)


@cache
def due_from(had: tuple[int, ...]) -> Due:
    """
    >>> due_from((FIRST, SECOND, FIRST))
    Due(side=-1, need=<Need.STRONG: 2>)
    """
    if not had:
        return Due()
    balance, twice = sum(had), had[-2:] == (had[-1], had[-1])
    side = -had[-1] if not balance else SECOND if balance > 0 else FIRST
    if abs(balance) > 1 or (twice and side != had[-1]):
        return Due(side, Need.URGENT)
    return Due(side, Need.STRONG if balance else Need.MILD)


def unmet_need(one: Due, other: Due) -> Need:
    """The need of whoever goes without, if these two meet."""
    return min(one.need, other.need) if one.side == other.side else Need.NONE
