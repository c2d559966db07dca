"""The rulebook's examples, and cases at the edges of its limits."""

from dataclasses import replace

import pytest

from roundwise.model.group import Attendance
from roundwise.model.results import Bye, Colour
from roundwise.model.rules import KeepApart, Kinship
from roundwise.pairing.system import Board, NoLegalPairing, Request
from roundwise.pairing.uschess.colours import allocate
from roundwise.pairing.uschess.players import LATE, NEW
from tests.support.events import crosstable
from tests.support.pairings import written
from tests.support.uschess import SYSTEM, by_name, paired, position

CASES = {
    "T1": ("2000 WB, 1980 BW, 1800 WB, 1500 BW", "2000-1500, 1800-1980"),
    "T2": ("2050 WBW, 1870 BWB, 1850 WBW, 1780 BWB", "1780-2050, 1870-1850"),
    "T3": ("2050 WBW, 1870 BWB, 1850 WBW, 1750 BWB", "1870-2050, 1750-1850"),
    "T4": (
        "2300 BWB, 2220 BWB, 2180 BBW, 2050 BWB, 2040 BWB, 1990 WBW, 1980 WBW, 1950 WBW",
        "2300-2040, 2220-1990, 2180-1980, 2050-1950",
    ),
    "T5": (
        "2320 WBWB, 2278 BWBW, 2212 BWBW, 2199 WBWB, 2178 WBWB, 1980 WBWB, 1951 WBWB, "
        "1910 BWBW, 1896 BWBW, 1800 WBWB",
        "2320-1980, 1951-2278, 1800-2212, 2199-1896, 2178-1910",
    ),
    "T6": (
        "2210 B, 2200 B, 2150 W, 2120 B, 2080 B, 1920 W, 1900 B, 1830 B, 1820 W, 1790 B, "
        "1500 B, 1350 x",
        "2210-1920, 2200-1820, 1830-2150, 2120-1790, 2080-1500, 1900-1350",
    ),
    "T7": (
        "3: 2100 BWB, 2080 BWB, 1990 WBW; 2.5: 2050 WBW, 1980 BWB, 1800 BWB",
        "2100-1990, 2080-2050, 1980-1800",
    ),
    "T8": ("2000 WB, 1920 BW, 1700 WB, 1500 BW", "2000-1500, 1700-1920"),
    "T9": ("2000 WB, 1919 BW, 1700 WB, 1500 BW", "2000-1700, 1500-1919"),
    "T10": ("2000 W, 1800 B, 1500 W, 1200 B", "1200-2000, 1800-1500"),
    "T11": ("2000 W, 1799 B, 1500 W, 1200 B", "1500-2000, 1799-1200"),
    "T12": ("2000 WB, 1700 BW, 1400 WB, unrated BW", "2000-unrated, 1400-1700"),
    "T13": ("2000 WB, 1700 WB, 1400 BW, 1000 BW", "2000-1000, 1700-1400"),
    "T14": (
        "1: 1900 W, 1600 B, unrated B; 0.5: 1800 W, 1500 B, 1300 W",
        "unrated-1900, 1600-1800, 1500-1300",
    ),
    "T15": (
        "1.5: 2100 WB, 2000 BW; 1: 1900 WB, 1800 BW, 1500 WB, 1400 BW",
        "2100-1900, 1800-2000, 1500-1400",
    ),
}
MET = {"T13": [("2000", "1400")], "T15": [("2100", "2000")]}
EIGHT = "8, 7, 6, 5, 4, 3, 2, 1"
TEAMS = (KeepApart(Kinship.CLUB, strict=False),)


@pytest.mark.parametrize("case", CASES)
def test_the_reference_positions_are_paired_as_published(case):
    players, answer = CASES[case]
    assert paired(players, met=MET.get(case, ())) == answer


@pytest.mark.parametrize(
    ("first", "second", "colour"),
    [
        ("WBW", "BxW", "B"),
        ("WWBW", "xWBW", "B"),
        ("WWB", "WBW", "W"),
        ("WBWB", "BWWB", "W"),
        ("BWxBW", "BWBxW", "W"),
        ("WB", "WB", "W"),
    ],
)
def test_colours_on_one_board_follow_29e4(first, second, colour):
    assert allocate(first, second)[0] == colour
    if first != second:
        assert allocate(second, first)[0] != colour


def test_round_one_alternates_colours_from_the_toss():
    assert paired(EIGHT) == "8-4, 3-7, 6-2, 1-5"
    assert paired(EIGHT, first_colour=Colour.BLACK) == "4-8, 7-3, 2-6, 5-1"


def test_the_limits_are_settings():
    options = {"alternation_limit": "81"}
    assert paired(CASES["T9"][0], options=options) == "2000-1500, 1700-1919"


def test_a_third_colour_running_is_avoided_whatever_the_size():
    assert paired("2400 WW, 1900 BB, 1400 WW, 900 BB") == "900-2400, 1900-1400"


def test_acceleration_pairs_the_quarters_after_giving_the_bye():
    options = {"added_score": "yes"}
    assert paired(EIGHT, options=options) == "8-6, 5-7, 4-2, 1-3"
    assert paired("9, " + EIGHT, options=options) == "9-7, 6-8, 5-3, 2-4, 1 bye"


def test_acceleration_sets_top_half_losers_against_bottom_half_winners_in_round_two():
    played = "3w1 / 4b1 / 1b0 / 2w0 / 7w1 / 8b1 / 5b0 / 6w0"
    contest = crosstable(played, system="uschess", options={"added_score": "yes"})
    assert written(SYSTEM.pair(contest, Request.of(contest, 2))) == "2-1 3-5 6-4 7-8"


def _bye(contest, request):
    return contest.name(*SYSTEM.pair(contest, request).byes)


def test_the_bye_goes_to_the_lowest_rated_player_and_not_to_an_unrated_one():
    assert _bye(*position("1: 1800 W, 1700 B; 0: 1400 W, 1200 B, unrated W")) == "1200"


def test_a_forfeit_win_bars_the_bye():
    contest = crosstable("2w1 3b1 / 1b0 4w= / 5w1 1w0 / F 2b= / 3b0 U")
    # 4 and 5 have had full points without playing, and 2 is the lowest of the rest.
    assert list(SYSTEM.pair(contest, Request.of(contest, 3)).byes) == [2]
    contest = crosstable("4w0 2w1 / Z 1b0 / Z Z / 1b1 5b- / Z 4w+")
    assert list(SYSTEM.pair(contest, Request(3, (1, 4, 5))).byes) == [4]


def test_a_booked_half_point_bye_spares_a_player_the_bye():
    contest, request = position("1: 1800 W, 1700 B; 0: 1400 W, 1200 B, unrated W")
    group = replace(contest.group, attendance={4: Attendance(booked={4: Bye.HALF})})
    assert _bye(replace(contest, group=group), request) == "1400"


def test_a_late_entrant_is_spared_the_bye_on_arrival():
    assert _bye(*position("1: 1800 W, 1700 B; 0: 1400 W, 1300 B, 1200 x")) == "1300"


@pytest.mark.parametrize(
    ("players", "mark", "expected"),
    [("1400, 1300, 1200", LATE, "1300"), ("a, b, c", NEW, "b")],
)
def test_in_round_one_the_late_and_the_new_are_passed_over(players, mark, expected):
    contest, request = position(players)
    people = {**contest.event.people, 3: replace(contest.event.people[3], extras={mark: "yes"})}
    assert _bye(replace(contest, event=replace(contest.event, people=people)), request) == expected


def test_players_whose_game_was_forfeited_may_be_paired_again():
    contest = crosstable("2w+ / 1b-")
    assert len(SYSTEM.pair(contest, Request.of(contest, 2)).boards) == 1


def test_team_mates_are_transposed_apart():
    clubs = {"8": "Oak", "4": "oak"}
    assert paired(EIGHT, clubs=clubs, keep_apart=TEAMS) == "8-3, 4-7, 6-2, 1-5"


def test_below_plus_two_team_mates_leave_their_group_and_at_plus_two_they_meet():
    more = {"clubs": {"2000": "Oak", "1900": "Oak"}, "keep_apart": TEAMS}
    assert paired("1.5: 2000 WB, 1900 BW; 1: 1500 BW, 1400 WB", **more) == "2000-1500, 1400-1900"
    assert paired("2: 2000 WB, 1900 BW; 1: 1500 BW, 1400 WB", **more) == "2000-1900, 1400-1500"


def test_a_field_from_one_school_is_paired_naturally_and_without_fuss():
    contest, request = position(EIGHT, clubs=dict.fromkeys("12345678", "Oak"), keep_apart=TEAMS)
    pairing = SYSTEM.pair(contest, request)
    assert by_name(contest, pairing) == "8-4, 3-7, 6-2, 1-5"
    assert pairing.notes == ()


def test_as_few_team_mates_as_possible_meet():
    contest, request = position(EIGHT, clubs=dict.fromkeys("345678", "Oak"), keep_apart=TEAMS)
    assert len(SYSTEM.pair(contest, request).notes) == 2


def test_a_strict_rule_is_broken_only_when_the_director_says_so():
    apart = (KeepApart(Kinship.CLUB),)
    contest, request = position("4, 3, 2, 1", clubs=dict.fromkeys("234", "Oak"), keep_apart=apart)
    with pytest.raises(NoLegalPairing) as dead_end:
        SYSTEM.pair(contest, request)
    assert [each.key for each in dead_end.value.ways_out] == ["keep-apart"]
    assert len(SYSTEM.pair(contest, replace(request, waived=frozenset({"keep-apart"}))).notes) == 1


def test_second_meetings_come_before_any_third():
    contest = crosstable(
        "2w1 3b1 4w1 2b1 / 1b0 4w1 3b1 1w0 / 4w1 1w0 2w0 4b1 / 3b0 2b0 1b0 3w0", system="uschess"
    )
    request = Request.of(contest, 5)
    with pytest.raises(NoLegalPairing) as dead_end:
        SYSTEM.pair(contest, request)
    assert [each.key for each in dead_end.value.ways_out] == ["rematch"]
    pairing = SYSTEM.pair(contest, replace(request, waived=frozenset({"rematch"})))
    assert {frozenset((each.first, each.second)) for each in pairing.boards} == {
        frozenset((1, 3)),
        frozenset((2, 4)),
    }


def test_nobody_gets_a_second_bye_unasked():
    contest = crosstable("F / F / F")
    with pytest.raises(NoLegalPairing) as dead_end:
        SYSTEM.pair(contest, Request.of(contest, 2))
    assert [each.key for each in dead_end.value.ways_out] == ["second-bye"]


def test_a_game_set_by_hand_keeps_its_colours_and_takes_its_place():
    contest, request = position(EIGHT)
    pairing = SYSTEM.pair(contest, replace(request, fixed=(Board(3, 2),)))
    assert by_name(contest, pairing) == "8-3, 6-7, 5-2, 1-4"


def test_a_house_player_plays_only_in_an_odd_field():
    for players, games in ((4, 2), (5, 2)):
        contest, _ = position(", ".join(str(2000 - n) for n in range(players)))
        entrants = dict(contest.section.entrants)
        entrants[1] = replace(entrants[1], house=True)
        contest = replace(contest, section=replace(contest.section, entrants=entrants))
        pairing = SYSTEM.pair(contest, Request.of(contest, 1))
        assert (len(pairing.boards), pairing.byes) == (games, {})
        assert any(1 in (each.first, each.second) for each in pairing.boards) == (players == 4)
