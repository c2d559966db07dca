"""Go prizes go by rank."""

import pytest

from roundwise.model.errors import InvalidInput
from roundwise.model.people import Person
from tests.support.prizes import read_category
from tests.support.sentences import refused

RANKS = ("1p", "3d", "1d", "1k", "5k", "6k", "9k", "10k", "25k", "")


@pytest.mark.parametrize(
    ("typed", "admitted"),
    [
        ("1k-5k", "1k 5k"),
        ("5 kyu to 1 dan", "1d 1k 5k"),
        ("6–10 Kyu", "6k 9k 10k"),
        ("10k and below", "10k 25k"),
        ("1k and stronger", "1p 3d 1d 1k"),
        ("3d+", "1p 3d"),
        ("Best 5k", "5k"),
        ("Dan players", "1p 3d 1d"),
        ("Kyu", "1k 5k 6k 9k 10k 25k"),
        ("SDK", "1k 5k 6k 9k"),
        ("Double-digit kyu", "10k 25k"),
    ],
)
def test_a_band_of_ranks_includes_both_ends_and_nobody_without_a_rank(typed, admitted):
    band = read_category(typed)
    found = [rank for rank in RANKS if band.admits(Person(1, "Ana", rank=rank), None, 2026)]
    assert found == admitted.split()
    assert read_category(str(band.title)) == band


def test_a_band_goes_with_an_age_and_school_grades_are_no_ranks():
    assert str(read_category("Under 12, 10k-20k").title) == "Under 12, 10k to 20k"
    assert str(read_category("K-5").title) == "Grades K to 5"


def test_a_rank_that_does_not_exist_is_refused():
    with refused("not-a-rank-band", InvalidInput) as caught:
        read_category("10k-40k")
    caught.match("40k")
