"""Dead ends seen coming."""

import random
from dataclasses import replace
from itertools import combinations

import pytest

from roundwise.journal.rounds.pairing import PairRound
from roundwise.journal.rounds.publishing import PublishRound
from roundwise.journal.settings.setup import SetRules
from roundwise.model.rounds import RoundState
from roundwise.model.rules import KeepApart, Kinship
from roundwise.pairing.dutch.system import Dutch
from roundwise.pairing.matching.bitset import mask_of, span
from roundwise.pairing.matching.schedule import Fixture, schedule
from roundwise.pairing.system import OUTLOOK_UNKNOWN
from tests.support.app import club_event
from tests.support.events import crosstable
from tests.support.journal import Journal
from tests.support.sentences import ids

# After round 3 the games left form two triangles, 1-2-3 and 4-5-6.
TRIANGLES = "4w1 5b1 6w? / 5w1 6b1 4w? / 6w1 4b1 5w? / 1b0 3w0 2b? / 2b0 1w0 3b? / 3b0 2w0 1b?"


def warnings(histories, **rules):
    contest = crosstable(histories, **rules)
    if contest.rounds:
        *played, last = contest.rounds
        rounds = (*played, replace(last, state=RoundState.DRAFT))
        contest = replace(contest, group=replace(contest.group, rounds=rounds))
    return Dutch().outlook(contest)


@pytest.mark.parametrize(
    ("players", "rounds", "expected"),
    [
        (4, 5, "4 players can play only 3 rounds without a rematch"),
        (5, 6, "5 players can play only 5 rounds without a rematch"),
        (6, 4, "can run out of legal pairings"),
        (7, 6, "A round robin of 7 rounds cannot."),
    ],
)
def test_too_many_rounds_for_the_field_are_warned_of_at_set_up(players, rounds, expected):
    (warning,) = warnings("/" * (players - 1), rounds=rounds)
    assert expected in str(warning)


@pytest.mark.parametrize(("players", "rounds"), [(1, 5), (4, 3), (8, 5), (13, 5), (300, 9)])
def test_an_ordinary_event_has_no_warning(players, rounds):
    assert warnings("/" * (players - 1), rounds=rounds) == []


def test_a_club_that_is_too_large_to_keep_apart_is_seen_at_set_up():
    club = KeepApart(Kinship.LIST, entrants=tuple(range(1, 61)))
    assert "swiss.next-round-blocked" in ids(warnings("/" * 99, keep_apart=(club,)))
    club = KeepApart(Kinship.LIST, entrants=(1, 2, 3, 4))
    (warning,) = warnings("/" * 7, keep_apart=(club,), rounds=5)
    assert (warning.id, warning.values["n"]) == ("swiss.players-run-out", 5)
    assert warnings("/" * 7, keep_apart=(replace(club, strict=False),), rounds=5) == []


def test_a_draft_that_leaves_two_triangles_is_warned_of_with_a_way_round():
    blocked, reason, way_round = warnings(TRIANGLES, rounds=5)
    assert (blocked.id, blocked.values["n"]) == ("swiss.next-round-blocked", 4)
    assert reason.id == "swiss.among-themselves"
    assert (way_round.id, way_round.values["n"]) == ("dutch.safer-draft", 3)


def test_the_same_draft_is_fine_as_the_last_round():
    assert warnings(TRIANGLES, rounds=3) == []


def test_a_clash_of_colours_is_certain_unless_a_result_can_make_a_topscorer():
    histories = "3w{} 4w? / 4w{} 3w? / 1b{} 2b? / 2b{} 1b?".format(*"====")
    assert "swiss.next-round-blocked" in ids(warnings(histories, rounds=4))
    assert "dutch.colours-may-block" in ids(warnings(histories, rounds=3))


def test_the_search_for_a_schedule_agrees_with_brute_force():
    chance = random.Random(1)
    games = list(combinations(range(6), 2))
    whole = [set(each) for each in combinations(games, 3) if len(set(sum(each, ()))) == 6]
    for _ in range(300):
        open_, count = set(chance.sample(games, chance.randint(6, 15))), chance.randint(1, 4)
        rows = [mask_of(sum(game) - v for game in open_ if v in game) for v in range(6)]
        found = schedule([Fixture(span(0, 6), rows)] * count)
        choices = combinations([each for each in whole if each <= open_], count)
        assert bool(found) == any(len(set().union(*each)) == 3 * count for each in choices)
        if found:
            assert len(open_ & set().union(*found)) == 3 * count


def test_a_search_that_cannot_finish_says_so_and_does_not_hold_up_the_round():
    journal = Journal(club_event(24))
    club = KeepApart(
        Kinship.LIST, entrants=tuple(each.id for each in journal.contest.entrants[13:])
    )
    rules = replace(journal.contest.rules, rounds=13, keep_apart=(club,))
    journal.run(SetRules(journal.contest.phase.id, rules, confirmed=True))
    journal.run(PairRound(journal.contest.group.id, 1))
    assert Dutch().outlook(journal.contest) == [OUTLOOK_UNKNOWN]
    journal.run(PublishRound(journal.contest.group.id, 1))
    assert journal.contest.round(1).state is RoundState.PUBLISHED
