"""Team tie-breaks against FIDE's exercises and gacrux, and their workings against their values."""

import csv
from fractions import Fraction
from functools import cache

import pytest

from roundwise.formats.registry import read_event
from roundwise.model.contest import contest_of
from roundwise.model.matches.board_tie_breaks import BoardTieBreak, board_count, settle_by_boards
from roundwise.model.matches.team_match import board_points
from roundwise.standings.catalogue import catalogue, presets
from roundwise.standings.table import standings
from roundwise.standings.teams.players import Merit, board_results, by_listed_board
from tests.pairing.fide_team import comparison
from tests.support import gacrux
from tests.support.data import reference
from tests.support.teams import team_contest


@cache
def real(name):
    return contest_of(read_event(reference(f"trf/{name}.trf").read_bytes()).event)


def expected(name):
    return list(csv.DictReader(reference(f"trf/{name}.csv").read_text("utf-8").splitlines()))


@pytest.mark.parametrize("name", ["tec-team-swiss", "team-fide-sample"])
def test_values_and_places_are_those_of_gacrux(name):
    rows = expected(f"{name}.gacrux")
    codes = list(rows[0])[2:]
    table = standings(real(name), codes)
    for row in rows:
        ours = table.row(int(row["StartNo"]))
        rounded = [
            round(x, 2) if "SSSC" in c else x for c, x in zip(codes, ours.values, strict=True)
        ]
        assert (ours.place, rounded) == (int(row["Rank"]), [Fraction(row[c]) for c in codes])


def test_fides_published_answers_are_reproduced():
    rows = expected("tec-team-swiss.published")
    for code in list(rows[0])[1:]:
        table = standings(real("tec-team-swiss"), ["MPTS", code])
        for row in filter(lambda row: row[code], rows):
            value = table.row(int(row["StartNo"])).values[1]
            assert abs(value - Fraction(row[code])) <= Fraction(code == "SSSC", 20), code


def test_exercises_46_to_48_go_to_team_11():
    contest = real("tec-team-swiss")
    line = next(line for line in contest.cards[11] if line.opponent == 14)
    match, scoring = line.match, contest.rules.scoring
    counts = [
        board_count(board_points(match, side, scoring)) for side in (line.side, 1 - line.side)
    ]
    assert counts == [3.5, 6.5]
    assert {settle_by_boards(match, scoring, [x]).winner for x in BoardTieBreak} == {line.side}
    for code in ("EDEBT", "EDEBB", "EDET", "EDEB"):
        table = standings(contest, ["MPTS", code])
        assert table.row(11).place + 1 == table.row(14).place


@pytest.mark.parametrize("seed", range(4))
def test_generated_events_are_ranked_as_by_gacrux(seed):
    plan = comparison.plan_for(seed, [(8, 14)])
    trf = comparison.written(plan)
    contest = contest_of(read_event(trf).event)
    first = "GPTS" if plan.options["team_score"] == "game-points" else "MPTS"
    codes = [first, "MPVGP", "BC", "EMGSB/C1", "EGMSB/C2", "EGGSB/C1/P", "SSSC/K3", "PS", "KS"]
    table = standings(contest, codes)
    for team, (_, values) in gacrux.tiebreaks(trf, codes, "-s").items():
        assert list(map(float, table.row(team).values)) == pytest.approx(
            list(map(float, values)), abs=0.0051
        )
    for code in ("EDE/P", "TBR", "BBE"):
        places = {row.entrant: row.place for row in standings(contest, [first, code]).rows}
        assert places == {n: x[0] for n, x in gacrux.tiebreaks(trf, [first, code], "-s").items()}


def test_board_count_parts_only_teams_with_equal_game_points():
    contest = team_contest(4, "1-3:1111 2-4:1110")
    assert [row.place for row in standings(contest, ["MPTS", "BC"]).rows][:2] == [1, 1]
    level = standings(team_contest(4, "1-3:0111 2-4:1110"), ["MPTS", "BC"])
    assert [(row.entrant, row.values[1]) for row in level.rows][:2] == [(2, 6), (1, 9)]


def test_the_bye_is_a_draw_in_the_scores_and_a_win_on_every_board():
    table = standings(team_contest(3, "1-2:11== 3:bye"), ["MPTS", "GPTS", "BC"])
    assert table.row(3).values == (1, 2, 10)


def test_sssc_asks_for_a_divisor_when_its_own_is_zero():
    table = standings(team_contest(2, "1-2:11=="), ["MPTS", "SSSC", "SSSC/K2"])
    assert table.row(2).values == (0, None, 2)
    assert table.notes[0].id == "sssc-without-divisor"


def test_the_go_criteria_count_top_boards_and_the_opponents_own_points():
    contest = team_contest(3, "1-2:1011 3:bye / 3-1:0=10")
    table = standings(contest, ["TEAMP", "BDW", "BDW2U", "BDW1U", "SOST", "MNR"])
    assert table.row(1).values == (4, 5.5, 2.5, 2, 1, 2487.5)


def test_every_offered_criterion_has_a_working_that_adds_up():
    contest = real("tec-team-swiss")
    offers = [offer.criterion for offer in catalogue(contest)]
    assert {"EMGSB/C1", "EDEBT", "SSSC", "BC", "TBR"} <= {each.code for each in offers}
    assert presets(contest)
    sums = ("MPVGP", "EMMSB", "EGGSB/C1", "SSSC", "BC", "TEAMP", "BDW", "BDW2U", "SOST")
    for code in (*sums, "EDEBT", "EDEBB", "TBR", "BBE", "MNR"):
        table = standings(contest, ["MPTS", code])
        for row in table.rows:
            working = table.working(row.entrant, 1)
            if code in sums:
                assert sum(x.value or 0 for x in working.terms if not x.cut) == working.value
            else:
                assert all(map(str, working.remarks))
                assert working.remarks


def test_players_are_ranked_under_their_listed_board_on_games_played():
    contest = team_contest(4, "1-3:1+00 2-4:=000 / 1-2:=000")
    first = board_results(contest)[0]
    # 1½ of 2 against 2469 and 2479: their mean, and 193 for 75% (B.02, 8.1.1).
    assert (first.points, first.percent, first.performance) == (1.5, 75, 2474 + 193)
    (_, top), (_, second), *_ = by_listed_board(contest, Merit.PERCENT, least_games=2)
    assert [(x.place, x.result.person.id) for x in top] == [
        (1, 11),
        (2, 21),
        (None, 41),
        (None, 31),
    ]
    assert [x.result.person.id for x in second if x.place] == [22]
