"""What surrounds the pairing itself: colours, hand pairings, keeping apart and ways out."""

from dataclasses import replace
from fractions import Fraction

import pytest

from roundwise.model.errors import InvalidInput
from roundwise.model.people import Person
from roundwise.model.results import Bye
from roundwise.model.rules import KeepApart, Kinship
from roundwise.pairing.dutch.overview import players_by_score
from roundwise.pairing.dutch.players import Strength
from roundwise.pairing.dutch.system import Dutch
from roundwise.pairing.system import Board, NoLegalPairing, Pairing, Request
from tests.support.events import crosstable
from tests.support.pairings import written

ALL_HAVE_MET = "2w1 3b1 4w1 / 1b0 4w1 3b1 / 4w1 1w0 2w0 / 3b0 2b0 1b0"


def unplayed(size, **rules):
    return crosstable("/" * (size - 1), **rules)


def paired(contest, **request):
    return Dutch().pair(contest, replace(Request.of(contest, len(contest.rounds) + 1), **request))


def refusal(contest, **request):
    with pytest.raises(NoLegalPairing) as caught:
        paired(contest, **request)
    return caught.value


def club_night(*clubs, strict):
    people = [Person(n, f"Player {n}", club=club) for n, club in enumerate(clubs, 1)]
    return unplayed(len(clubs), people=people, keep_apart=(KeepApart(Kinship.CLUB, strict),))


def test_colours_in_round_one_skip_those_who_are_absent():
    assert written(paired(unplayed(10), present=(2, 4, 5, 6, 7, 8, 9, 10))) == "2-7 8-4 5-9 10-6"


def test_baku_splits_round_one_into_quarters():
    contest = unplayed(10, rounds=9, options={"acceleration": "baku"})
    assert written(paired(contest)) == "1-4 5-2 3-6 7-9 10-8"


@pytest.mark.parametrize(("size", "expected"), [(1, "1-0"), (2, "1-2"), (3, "1-2 3-0")])
def test_the_smallest_fields_are_paired(size, expected):
    assert written(paired(unplayed(size, first_colour=None))) == expected


def test_nobody_present_gives_an_empty_pairing():
    assert paired(unplayed(4), present=()) == Pairing(())


def test_a_first_colour_that_was_not_recorded_is_read_from_round_one():
    contest = crosstable("3b1 / 4w1 / 1w0 / 2b0", first_colour=None)
    assert written(Dutch().pair(contest, Request.of(contest, 1))) == "3-1 2-4"


def test_an_open_game_counts_as_a_draw():
    histories = "4w{} / 5b1 / 6w= / 1b{} / 2w0 / 3b="
    assert paired(crosstable(histories.format("?", "?"))) == paired(
        crosstable(histories.format("=", "="))
    )


def test_games_set_by_hand_come_back_unchanged_and_the_rest_are_paired():
    assert written(paired(unplayed(6), fixed=(Board(6, 2),))) == "1-4 6-2 3-5"
    with pytest.raises(InvalidInput):
        paired(unplayed(6), fixed=(Board(6, 2), Board(2, 1)))


def test_club_mates_are_kept_apart_whatever_their_capitals_and_a_blank_club_matches_nothing():
    pairing = paired(club_night("Rooks", "", " rooks", "", strict=True))
    assert (written(pairing), pairing.notes) == ("1-4 3-2", ())
    assert written(paired(club_night("", "", "", "", strict=True))) == "1-3 4-2"


def test_a_wish_gives_way_in_as_few_games_as_possible_and_says_where():
    pairing = paired(club_night("A", "A", "B", "A", "A", "B", strict=False))
    assert written(pairing) == "1-4 6-2 3-5"
    assert [str(note) for note in pairing.notes] == [
        "Player 1 and Player 4 are from the same club, but could not be kept apart."
    ]


def test_a_strict_rule_gives_way_only_when_the_arbiter_says_so():
    contest = club_night("A", "A", "A", "B", strict=True)
    error = refusal(contest)
    assert error.entrants == (1, 2, 3)
    assert str(error.obstacles[0]).startswith(
        "Player 1, Player 2 and Player 3 can only play Player 4"
    )
    assert [way.key for way in error.ways_out] == ["keep-apart"]
    assert len(paired(contest, waived=frozenset({"keep-apart"})).notes) == 1


def test_a_rule_holds_only_in_its_rounds():
    rule = KeepApart(Kinship.LIST, first_round=2, entrants=(1, 3))
    assert written(paired(unplayed(4, keep_apart=(rule,)))) == "1-3 4-2"


def test_when_all_have_met_the_way_out_is_a_rematch():
    error = refusal(crosstable(ALL_HAVE_MET))
    assert "Player 1 has already played Player 2, Player 3 and Player 4." in map(
        str, error.obstacles
    )
    assert [way.key for way in error.ways_out] == ["rematch"]


def test_no_more_rematches_are_made_than_are_needed():
    # The games left form two triangles, so one rematch is enough.
    contest = crosstable(
        "4w1 5b1 6w1 / 5w1 6b1 4w1 / 6w1 4b1 5w1 / 1b0 3w0 2b0 / 2b0 1w0 3b0 / 3b0 2w0 1b0"
    )
    assert refusal(contest).obstacles[0].id == "swiss.among-themselves"
    (note,) = paired(contest, waived=frozenset({"rematch"})).notes
    assert note.id == "swiss.meet-again"


def test_a_clash_of_colours_offers_to_lift_the_limit():
    contest = crosstable("3w1 4w1 / 4w1 3w1 / 1b0 2b0 / 2b0 1b0")
    assert [way.key for way in refusal(contest).ways_out] == ["colour-limit", "rematch"]
    assert written(paired(contest, waived=frozenset({"colour-limit"}))) == "2-1 3-4"


def test_when_nobody_may_have_the_bye_a_second_one_is_offered():
    contest = crosstable("F / 3w+ / 2b- / U")
    error = refusal(contest, present=(1, 2, 4))
    assert [way.key for way in error.ways_out] == ["second-bye"]
    assert paired(contest, present=(1, 2, 4), waived=frozenset({"second-bye"})).byes


def broken(contest, *games, bye=None):
    pairing = Pairing(tuple(Board(*game) for game in games), {bye: Bye.ALLOCATED} if bye else {})
    found = Dutch().breaches(contest, len(contest.rounds) + 1, pairing)
    return [(str(each.rule).split("(")[1][:-1], str(each.reason)) for each in found]


def test_each_rule_that_a_hand_pairing_breaks_is_named_with_its_players():
    contest = crosstable("3w1 4w1 / 4w1 5w1 / 1b0 U / 2b0 1b0 / U 2b0")
    assert broken(contest, (3, 1), bye=5) == [
        ("C.04.3, 2.1.1, C1", "Player 3 and Player 1 already played in round 1."),
        ("C.04.3, 2.1.2, C2", "Player 5 already had the bye, in round 1."),
    ]
    assert [article for article, _ in broken(contest, (2, 1))] == [
        "C.04.3, 2.1.3, C3",
        "C.04.1, 6",
        "C.04.1, 7",
    ]
    assert broken(contest, (3, 4)) == [
        ("C.04.1, 6", "Player 4 would have had Black 3 times more than the other colour."),
        ("C.04.1, 7", "Player 4 would have Black for the third game running."),
    ]
    assert broken(contest, (3, 5)) == []


def test_swapped_colours_are_pointed_out():
    contest = crosstable("3w1 / 4b1 / 1b0 / 2w0")
    assert broken(contest, (2, 1)) == []
    assert broken(contest, (1, 2)) == [
        ("C.04.3, 5.2", "Player 2 should have White, after one more Black than White.")
    ]


def test_a_legal_swap_that_makes_the_round_worse_names_the_criterion():
    contest = crosstable("4w1 / 5b1 / 6w1 / 1b0 / 2w0 / 3b0")
    assert broken(contest, (2, 1), (4, 3), (6, 5)) == []
    assert broken(contest, (6, 1), (2, 3), (4, 5)) == []
    assert broken(contest, (6, 1), (2, 4), (5, 3)) == [
        (
            "C.04.3, 2.4.1, C6",
            "Then Player 1 and Player 2 would be left over in the group on 1 point.",
        )
    ]
    assert broken(contest, (3, 1), (2, 6), (4, 5)) == [
        ("C.04.3, 2.4.7, C12", "Then Player 3 would not get the colour that is due.")
    ]


def test_the_overview_shows_scores_colours_floats_and_who_may_have_the_bye():
    contest = crosstable("2w1 3w= / 1b0 U / U 1b=")
    request = Request.of(contest, 3)
    groups = players_by_score(contest, request)
    assert list(groups) == [Fraction(3, 2), 1]
    first, third = groups[Fraction(3, 2)]
    assert (first.colours, first.wants) == ("WW", "B")
    assert (first.strength, list(first.opponents)) == (Strength.ABSOLUTE, [2, 3])
    assert (third.floats, third.free_win) == (("", "down"), 1)
    heading, cells = Dutch().overview(contest, request).groups[0]
    assert str(heading) == "1½ points"
    assert list(map(str, cells[3])) == [
        "B",
        "White, strongly",
        "",
        "Moved down",
        "Cannot have the bye",
    ]
