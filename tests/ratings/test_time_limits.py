"""The games that FIDE does not rate at a time control (B.02, 1.1)."""

from dataclasses import replace

import pytest

from roundwise.formats.trf.rating_check import missing_for_rating
from roundwise.model.event import Settings
from roundwise.model.people import Person
from roundwise.model.sport import Sport
from roundwise.ratings.section import pool_of, rater
from tests.support.events import crosstable
from tests.support.sentences import ids


def game(control, white, black, **options):
    people = [Person(1, "Ana", white), Person(2, "Bo", black)]
    settings = Settings(sport=Sport(options=options), time_control=control)
    return crosstable("2w1 / 1b0", people=people, settings=settings, rounds=1)


def ratings(contest):
    fide = rater(pool_of(contest.event, contest.section), "fide")
    return fide.rate(1), fide.rate(2)


def about_the_control(contest):
    return [x.reason for x in missing_for_rating(contest) if x.field == "settings.time_control"]


@pytest.mark.parametrize(
    ("control", "higher", "chosen"),
    [
        ("30+30", 1799, "auto"),
        ("60+30", 2399, "auto"),
        ("90+30", 2700, "auto"),
        ("40/90, SD/30", 2400, "auto"),
        ("15+10", 2400, "auto"),
        ("3+2", 2400, "auto"),
        ("as agreed", 2400, "auto"),
        ("60+30", 2400, "rapid"),
    ],
)
def test_a_game_with_enough_time_is_rated(control, higher, chosen):
    contest = game(control, higher - 100, higher, fide_list=chosen)
    winner, loser = ratings(contest)
    assert winner.change > 0 > loser.change
    assert not about_the_control(contest)


@pytest.mark.parametrize(
    ("control", "higher", "chosen", "why", "needed"),
    [
        ("60+30", 2400, "auto", "fide.time-for-rating", "120 minutes"),
        ("119+0", 2400, "auto", "fide.time-for-rating", "120 minutes"),
        ("30+30", 1800, "auto", "fide.time-for-rating", "90 minutes"),
        ("89+0", 2399, "auto", "fide.time-for-rating", "90 minutes"),
        ("30+30", 2400, "auto", "fide.time-for-rating", "120 minutes"),
        ("15+10", 1700, "standard", "fide.standard-time", "60 minutes"),
        ("20/90, SD/60", 1700, "auto", "fide.first-stage", "30 moves"),
        ("3+0", 1700, "auto", "fide.too-fast", "3 minutes"),
    ],
)
def test_a_faster_game_changes_neither_rating_and_the_check_says_so(
    control, higher, chosen, why, needed
):
    contest = game(control, 1600, higher, fide_list=chosen)
    (reason,) = about_the_control(contest)
    assert why in ids(reason)
    assert needed in str(reason)
    assert "Ana" not in str(reason)
    for rating in ratings(contest):
        assert (rating.change, rating.counted) == (0, [])
        assert needed in str(rating.terms[0].note)


def test_such_a_game_counts_for_no_first_rating():
    assert not ratings(game("60+30", None, 2400))[0].counted


def test_a_national_rating_sets_no_limit():
    contest = game("60+30", 1600, 2400)
    bo = replace(contest.event.people[2], ratings={"fide": 2300, "national": 2400})
    contest = replace(contest, event=replace(contest.event, people={**contest.event.people, 2: bo}))
    assert ratings(contest)[0].change > 0
    assert not about_the_control(contest)
