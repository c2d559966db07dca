"""FIDE's two conversion tables (B.02, 8.1). The logistic curve is close to them but not equal."""

from bisect import bisect_left
from fractions import Fraction

# fmt: off
_LARGEST_DIFFERENCE = (
    3, 10, 17, 25, 32, 39, 46, 53, 61, 68,
    76, 83, 91, 98, 106, 113, 121, 129, 137, 145,
    153, 162, 170, 179, 188, 197, 206, 215, 225, 235,
    245, 256, 267, 278, 290, 302, 315, 328, 344, 357,
    374, 391, 411, 432, 456, 484, 517, 559, 619, 735,
)
"""8.1.2: the largest rating difference that has each expectation from 50 to 99 per cent."""

_DIFFERENCE = (
    0, 7, 14, 21, 29, 36, 43, 50, 57, 65,
    72, 80, 87, 95, 102, 110, 117, 125, 133, 141,
    149, 158, 166, 175, 184, 193, 202, 211, 220, 230,
    240, 251, 262, 273, 284, 296, 309, 322, 336, 351,
    366, 383, 401, 422, 444, 470, 501, 538, 589, 677,
    800,
)
"""8.1.1: the rating difference for each score from 50 to 100 per cent."""
# fmt: on


def expected_percent(difference: int) -> int:
    """PD in hundredths, for one's own rating minus the opponent's. No 400-point rule is applied.

    >>> [expected_percent(difference) for difference in (0, 3, 4, 400, -400, 735, 736)]
    [50, 50, 51, 92, 8, 99, 100]
    """
    above_half = bisect_left(_LARGEST_DIFFERENCE, abs(difference))
    return 50 + above_half if difference >= 0 else 50 - above_half


def score_percent(share: Fraction) -> int:
    """A share of the possible points in hundredths, rounded half up.

    >>> score_percent(Fraction(5, 8))
    63
    """
    return (200 * share.numerator + share.denominator) // (2 * share.denominator)


def rating_difference(share: Fraction) -> int:
    """dp for a share of the possible points, from 0 to 1.

    >>> [rating_difference(Fraction(points, 5)) for points in (0, 2, 3, 5)]
    [-800, -72, 72, 800]
    """
    percent = score_percent(share)
    return _DIFFERENCE[percent - 50] if percent >= 50 else -_DIFFERENCE[50 - percent]
