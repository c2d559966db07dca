"""Brackets after double forfeits, and how their matches are named and written."""

from random import Random

import pytest

from roundwise.journal.rounds.publishing import StartRound
from roundwise.model.brackets.bracket import Bracket
from roundwise.model.results import DOUBLE_FORFEIT
from roundwise.service.rounds.next_step import Step, next_step
from roundwise.sports import padel
from roundwise.standings.table import standings
from roundwise.views.bracket import bracket_trees
from roundwise.views.rounds import round_view
from tests.support.draws import Cup
from tests.support.scores import league


def without_semi_finals():
    cup = Cup("chess-knockout", 8).begin()
    for one, other, score in (1, 8, "1-0"), (4, 5, "0-0 F"), (2, 7, "1-0"), (3, 6, "0-0 F"):
        cup.enter(one, other, score)
    return cup


def test_an_empty_round_goes_by_with_the_next():
    cup = without_semi_finals()
    step = next_step(cup.contest)
    assert (step.step, step.round) == (Step.START, 3)
    version = cup.run(StartRound(step.group, 3))
    assert [cup.sides(each) for each in cup.open_matches()] in ([(1, 2)], [(2, 1)])
    cup.undo(version)
    assert len(cup.contest.rounds) == 1


def test_a_program_can_still_start_the_empty_round():
    cup = without_semi_finals()
    assert all(cup.run(StartRound(cup.contest.group.id, number)) for number in (2, 3))


def test_the_loser_of_the_title_match_is_second():
    cup = Cup("chess-knockout", 8).begin()
    for one, other, score in (1, 8, "1-0"), (4, 5, "1-0"), (2, 7, "1-0"), (3, 6, "0-0 F"):
        cup.enter(one, other, score)
    cup.begin().enter(1, 4, "0-0 F")
    places = cup.play_until().places()
    assert [places[each] for each in (2, 7, 1, 4)] == [1, 2, 3, 3]
    assert str(standings(cup.contest).score_names[cup.entrant(7)]) == "Runner-up"


@pytest.mark.parametrize("preset", ["chess-knockout", "chess-double-elimination"])
@pytest.mark.parametrize("seed", range(20))
def test_whatever_is_forfeited(preset, seed):
    chance = Random(seed)
    cup = Cup(preset, chance.randint(3, 9))

    def result(match):
        return DOUBLE_FORFEIT if chance.random() < 0.35 else cup.favourite_wins(match)

    while (step := next_step(cup.contest)).step is not Step.FINISHED:
        cup.step(result)
        assert step.step is not Step.START or cup.open_matches()
    champion, matches = Bracket(cup.contest).final.winner, cup.every_match()
    for title_match in [each for each in matches if champion in each.sides][-1:]:
        [loser] = set(title_match.sides) - {champion}
        if [each for each in matches if loser in each.sides][-1] == title_match:
            assert [x for x, at in cup.places().items() if at == 2] == [cup.numbers[loser]]


def test_the_final_and_the_match_for_third_place_are_named():
    cup = Cup("chess-knockout", 4)
    cup.play_until(lambda: len(cup.contest.rounds) == 2)
    rows = round_view(cup.contest, cup.contest.round(2)).matches
    assert {str(x.stage): set(cup.sides(x.match)) for x in rows} == {
        "Final": {1, 2},
        "Third place": {3, 4},
    }


@pytest.mark.parametrize(
    ("typed", "lines"),
    [
        ("6-4 3-6 10-8", ["6 3 [10]", "4 6 [8]"]),
        ("6-4 1-2 ret A", ["ret. 6 1", "4 2"]),
        ("3-0 ret B", ["3", "ret. 0"]),
    ],
)
def test_a_bracket_shows_a_match_tie_break_and_a_retirement(typed, lines):
    contest = league(padel.SPORT, [f"AB {typed}"], system="knockout")
    assert [line.score for line in bracket_trees(contest)[0].root.lines] == lines
