"""The search for those who do better by themselves."""

from dataclasses import replace
from fractions import Fraction

from roundwise.model.category import Category
from roundwise.model.contest import contest_of
from roundwise.model.prizes import PrizeFund, PrizeList
from roundwise.prizes import wording
from roundwise.prizes.awards import awards
from tests.support.prizes import finished, read_category


def clubs_level(count, club_prize):
    """Each club has a prize, and two players on the same score. One of them is under 1800."""
    lists = [PrizeList(Category(club=f"Club {n}"), (club_prize,)) for n in range(count)]
    lists.append(PrizeList(read_category("U1800"), (Fraction(100),)))
    event = finished(PrizeFund(tuple(lists)), "1700/3 1900/3 " * count).event
    people = {n: replace(who, club=f"Club {(n - 1) // 2}") for n, who in event.people.items()}
    return awards(contest_of(replace(event, people=people)), 2026)


def test_a_tie_with_too_many_splits_to_try_is_named_on_the_prize_list():
    (note,) = wording.accounts(clubs_level(11, Fraction(50)))
    assert note.id == "prizes.unchecked-tie"
    assert "Player 1" in str(note)


def test_nothing_is_said_where_every_split_was_tried():
    assert not list(wording.accounts(clubs_level(6, Fraction(50))))


def test_prizes_too_small_to_be_worth_a_split_do_not_count_towards_the_limit():
    found = clubs_level(11, Fraction(2))
    assert not any(each.pool.unchecked for each in found.winners)
