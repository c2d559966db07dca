"""FIDE's competition regulations (C.05), 6.6."""

from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from roundwise.journal.players.attendance import Reinstate, Withdraw
from roundwise.journal.schedules.phases import SetFormat
from roundwise.model.results import (
    DRAWN,
    FIRST_WINS,
    FIRST_WINS_BY_FORFEIT,
    SECOND_WINS,
    SECOND_WINS_BY_FORFEIT,
)
from roundwise.prizes.claimants import ties
from roundwise.standings.table import standings
from roundwise.views.crosstable import Crosstable
from roundwise.views.standings import standings_view
from tests.support.draws import Cup
from tests.support.scores import league
from tests.support.sentences import ids

ANA, BO, FINN = 1, 2, 6
SCORES = {(FINN, ANA): FIRST_WINS, (ANA, BO): DRAWN, (BO, 3): DRAWN}


def played_rounds(cup, count, result=None):
    def reached():
        return len(cup.contest.rounds) >= count and not cup.open_matches()

    return cup.play_until(reached, result)


def leaving(cup, number, after, result=None):
    played_rounds(cup, after, result)
    cup.run(Withdraw(cup.contest.group.id, cup.entrant(number), after + 1))
    return cup.play_until(result=result)


def finn_beats_ana_and_leaves(**options):
    cup = Cup("chess-round-robin", 6, **options)

    def result(match):
        one, other = cup.sides(match)
        if (other, one) in SCORES:
            return SCORES[other, one].mirrored
        return SCORES.get((one, other)) or cup.favourite_wins(match)

    return leaving(cup, FINN, 1, result)


def points(cup, **asked):
    rows = standings(cup.contest, **asked).rows
    return {cup.numbers[row.entrant]: row.values[0] for row in rows if row.place}


def test_one_game_of_five_counts_for_nobody():
    cup = finn_beats_ana_and_leaves()
    assert list(points(cup).items())[:2] == [(ANA, Fraction(7, 2)), (BO, 3)]
    assert cup.places()[FINN] is None
    table = standings(cup.contest)
    assert "standings.left-early" in ids(table.notes)
    in_the_running = {each.entrant for tie in ties(cup.contest, table, 2026) for each in tie}
    assert cup.entrant(FINN) not in in_the_running


def test_without_the_setting_everything_counts():
    cup = finn_beats_ana_and_leaves(annul_leavers="no")
    assert list(points(cup).items())[:2] == [(BO, 4), (ANA, Fraction(7, 2))]
    stored = replace(cup.contest.phase, rules=replace(cup.contest.rules, options={"cycles": "1"}))
    assert standings(replace(cup.contest, phase=stored)).rows == standings(cup.contest).rows


def test_the_game_is_still_shown_and_rated():
    cup = finn_beats_ana_and_leaves()
    cross = Crosstable(standings_view(cup.contest))
    assert [x.mark.score for x in cross.by_round(cup.entrant(FINN))] == ["[1]", *["[−]"] * 4]
    assert cross.by_round(cup.entrant(ANA))[0].mark.score == "[0]"
    assert "crosstable.not-counted" in ids(cross.key.sentences)
    assert cup.match(FINN, ANA).games[0].result.rated


def test_an_earlier_table_stays_as_it_stood():
    cup = finn_beats_ana_and_leaves()
    assert points(cup, after_round=1)[FINN] == 1
    assert FINN not in points(cup, after_round=2)


@pytest.mark.parametrize(
    ("players", "cycles", "rounds", "placed"),
    [
        (6, 1, 2, False),
        (6, 1, 3, True),
        (4, 2, 2, False),
        (4, 2, 3, True),
        (6, 2, 4, False),
        (6, 2, 5, True),
        (5, 1, 2, False),  # Number 1 rests in round 1, so this is one game of four.
        (5, 1, 3, True),
    ],
)
def test_exactly_half_is_enough(players, cycles, rounds, placed):
    cup = leaving(Cup("chess-round-robin", players, cycles=str(cycles)), 1, rounds)
    assert (cup.places()[1] is not None) == placed


def forfeiting(cup, number, from_round):
    def result(match):
        if number not in cup.sides(match) or len(cup.contest.rounds) not in from_round:
            return DRAWN
        return SECOND_WINS_BY_FORFEIT if cup.sides(match)[0] == number else FIRST_WINS_BY_FORFEIT

    return result


def test_a_forfeit_is_no_completed_game():
    cup = Cup("chess-round-robin", 6)
    assert leaving(cup, 1, 3, forfeiting(cup, 1, [2])).places()[1] is None


@pytest.mark.parametrize(("missed", "placed"), [([3, 4, 5], False), ([1, 2, 3], True)])
def test_forfeits_up_to_the_end_are_a_withdrawal(missed, placed):
    cup = Cup("chess-round-robin", 6)
    cup.play_until(result=forfeiting(cup, 1, missed))
    assert (cup.places()[1] is not None) == placed


def test_whoever_comes_back_counts_again():
    cup = played_rounds(Cup("chess-round-robin", 6), 1)
    cup.run(Withdraw(cup.contest.group.id, cup.entrant(1), 2))
    assert cup.places()[1] is None
    cup.run(Reinstate(cup.contest.group.id, cup.entrant(1)))
    assert cup.places()[1] == 1


def test_a_league_drops_the_goals_and_the_matches():
    cup = leaving(Cup("football-league", 6, annul_leavers="yes"), 6, 1)
    columns = {str(each.heading): each.cells for each in standings_view(cup.contest).columns}
    first, gone = cup.entrant(1), cup.entrant(6)
    assert [columns[each][first] for each in ("P", "F", "Pts")] == ["4", "10", "12"]
    assert {cells[gone] for cells in columns.values()} == {"–"}


@pytest.mark.parametrize(("preset", "on"), [("chess-club", True), ("football-swiss", False)])
def test_a_new_chess_round_robin_has_the_rule(preset, on):
    cup = Cup(preset, 6)
    cup.run(SetFormat(cup.contest.section.id, "round-robin"))
    assert (cup.contest.rules.options.get("annul_leavers") == "yes") == on


@pytest.mark.parametrize("seed", range(8))
def test_the_table_is_that_of_an_event_which_the_leaver_never_entered(seed):
    chance, cup = Random(seed), Cup("chess-round-robin", 7)
    gone = chance.randint(1, 7)
    leaving(cup, gone, 2, lambda _: chance.choice((FIRST_WINS, DRAWN, SECOND_WINS)))
    written = {FIRST_WINS: "1-0", DRAWN: "½-½", SECOND_WINS: "0-1"}
    others = league(
        cup.contest.sport,
        [
            "".join(map(str, cup.sides(each))) + " " + written[each.games[0].result]
            for each in cup.every_match()
            if gone not in cup.sides(each)
        ],
    )
    codes = ("PTS", "SB", "DE", "WIN", "KS")
    assert {
        cup.numbers[row.entrant]: (row.place, row.values)
        for row in standings(cup.contest, codes).rows
        if row.place
    } == {int(others.name(x.entrant)): (x.place, x.values) for x in standings(others, codes).rows}
