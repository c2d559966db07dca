from fractions import Fraction

import pytest

from roundwise.formats.go_clock import read_clock


@pytest.mark.parametrize(
    ("text", "adjusted", "grade"),
    [
        ("60 + 3x30s", Fraction(165, 2), "A"),
        ("45+15", 75, "A"),
        ("40 + 15/5", 60, "B"),
        ("30 min", 30, "C"),
        ("10+5", 20, "X"),
    ],
)
def test_the_egf_class_follows_the_adjusted_time(text, adjusted, grade):
    clock = read_clock(text)
    assert (clock.adjusted, clock.egf_class()) == (adjusted, grade)
    assert read_clock(str(clock)) == clock
