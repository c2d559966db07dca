"""Rounding as the rulebooks do it. Python's ``round`` takes halves to the even number."""

from fractions import Fraction


def half_up(total: int | Fraction, count: int) -> int:
    """``total / count`` to the nearest whole number.

    >>> half_up(5, 2)
    3
    """
    return (2 * total + count) // (2 * count)
