"""A column of scores, written so that it lines up."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction

from roundwise.model.text import show_decimal, show_points


def figure(value: Fraction | int | None) -> str:
    return "" if value is None else show_points(value)


def scores(values: Sequence[Fraction | None]) -> list[str]:
    """Averages and thirds are rounded to two decimals. The ranking uses the exact values."""
    if all(value is None or value.denominator <= 2 for value in values):
        return [figure(value) for value in values]
    return ["" if value is None else f"{Decimal(show_decimal(value, 2)):.2f}" for value in values]
