from collections import Counter
from fractions import Fraction
from itertools import permutations
from random import Random

import pytest

from roundwise.journal.players.attendance import BookBye
from roundwise.journal.results.recording import RecordResult
from roundwise.model.results import DRAWN, FIRST_WINS, SECOND_WINS, Bye
from roundwise.pairing.keizer.system import Keizer
from roundwise.pairing.system import Board, Pairing, Request
from roundwise.standings.table import standings
from tests.support.app import club_event
from tests.support.events import crosstable
from tests.support.journal import Journal


def season(histories, **options):
    return crosstable(histories, system="keizer", rounds=30, ranking=("KEIZER",), options=options)


def scores(contest):
    table = standings(contest)
    return [table.row(each.id).values[0] for each in contest.entrants]


def next_round(contest):
    return Keizer().pair(contest, Request.of(contest, len(contest.rounds) + 1))


def pairs(pairing):
    return [(board.first, board.second) for board in pairing.boards]


def test_a_round_scores_own_value_plus_shares_of_values():
    # The values are 12 down to 5.
    contest = season("2b0 / 1w1 / 4b= / 3w= / U / H / F / Z", top_value="12")
    assert scores(contest) == [12, 23, Fraction(29, 2), 14, Fraction(40, 3), Fraction(28, 3), 10, 5]


def test_earlier_rounds_are_scored_again_with_the_new_values():
    # After round 1 the order is 2, 3, 1, 4, which makes the values 10, 9, 8 and 7.
    contest = season("2b0 4w1 / 1w1 3b= / 4b1 2w= / 3w0 1b0", top_value="10")
    assert scores(contest) == [8 + 7, 10 + 8 + Fraction(9, 2), 9 + 7 + 5, 7]
    working = standings(contest).working(2, 0)
    assert [term.value for term in working.terms] == [10, 8, Fraction(9, 2)]


def test_only_so_many_excused_rounds_score():
    contest = season("H H H", top_value="9", own_value="no", most_excused="2")
    assert scores(contest) == [6]


def test_neighbours_meet_and_the_last_has_the_bye():
    pairing = next_round(club_journal(5).contest)
    ids = [each.id for each in club_journal(5).contest.entrants]
    assert pairs(pairing) == [(ids[1], ids[0]), (ids[3], ids[2])]
    assert pairing.byes == {ids[4]: Bye.ALLOCATED}


def test_a_neighbour_is_passed_over_if_those_below_would_be_stuck():
    contest = season("H / H / 4w0 / 3b1", excused_share="1")
    assert {frozenset(pair) for pair in pairs(next_round(contest))} == {
        frozenset((1, 4)),
        frozenset((2, 3)),
    }
    answer = Keizer().why_not(contest, Request.of(contest, 2), 1, 2)
    assert answer.reasons[1].text.id == "early-rematch-below"


def test_two_who_come_alone_meet_again_with_colours_reversed():
    contest = season("2w1 / 1b0")
    pairing = next_round(contest)
    assert pairs(pairing) == [(2, 1)]
    assert (pairing.notes[0].id, pairing.notes[0].values["n"]) == ("wait-shortened", 0)
    (breach,) = Keizer().breaches(contest, 2, Pairing((Board(1, 2),)))
    assert (breach.reason.id, breach.reason.values["again"]) == ("rematch-too-early", 6)


def club_journal(players):
    return Journal(club_event(players, "keizer"))


@pytest.mark.parametrize("players", [5, 9, 14])
def test_a_season_pairs_whoever_comes_and_can_explain_it(players):
    journal, random = club_journal(players), Random(players)
    for number in range(1, 13):
        for entrant in random.sample(journal.contest.entrants, random.randrange(players // 2 + 1)):
            journal.run(
                BookBye(journal.group, entrant.id, number, random.choice([Bye.HALF, Bye.ZERO]))
            )
        before, request = journal.contest, Request.of(journal.contest, number)
        journal.publish()
        pairing = Pairing.recorded(journal.contest, number)
        seated = Counter([*(who for pair in pairs(pairing) for who in pair), *pairing.byes])
        assert seated == Counter(request.present)
        assert bool(Keizer().breaches(before, number, pairing)) <= bool(
            journal.contest.round(number).notes
        )
        for one, other in list(permutations(request.present, 2))[::7]:
            assert Keizer().explain(before, request, one)[0].reasons
            assert Keizer().why_not(before, request, one, other).reasons
        for match in journal.matches(number):
            journal.run(RecordResult(match.id, random.choice([FIRST_WINS, DRAWN, SECOND_WINS])))
    table = standings(journal.contest)
    for row in table.rows:
        assert sum(term.value or 0 for term in table.working(row.entrant, 0).terms) == row.values[0]
