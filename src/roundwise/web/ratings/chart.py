"""Where the line of a player's rating history goes."""

from collections.abc import Sequence
from math import ceil, floor
from typing import NamedTuple

from roundwise.ratings.club import Appearance

_STEPS = (5, 10, 20, 25, 50, 100, 200, 250, 500, 1000, 2000, 5000)
_MOST_LINES = 5


class Point(NamedTuple):
    """Places are per cent of the plot, so that it fits any width without shrinking its text."""

    x: float
    y: float
    rating: float
    appearance: Appearance | None
    """``None`` at the start."""


class Chart(NamedTuple):
    points: list[Point]
    lines: list[tuple[float, int]]
    """The height and rating of each grid line."""


def chart(history: Sequence[Appearance]) -> Chart | None:
    if not history:
        return None
    ratings = [history[0].rating.before or 0, *(each.rating.after or 0 for each in history)]
    span = max(ratings) - min(ratings)
    step = next((each for each in _STEPS if span <= each * (_MOST_LINES - 1)), _STEPS[-1])
    low = floor(min(ratings) / step) * step
    high = max(ceil(max(ratings) / step) * step, low + step)

    def height(rating: float) -> float:
        return round(100 * (high - rating) / (high - low), 2)

    points = [
        Point(round(100 * n / len(history), 2), height(rating), rating, appearance)
        for n, (rating, appearance) in enumerate(zip(ratings, (None, *history), strict=True))
    ]
    return Chart(points, [(height(each), each) for each in range(low, high + 1, step)])
