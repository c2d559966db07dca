from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from roundwise.formats.decoding import split_lines
from roundwise.formats.registry import writer_for
from roundwise.journal.changes import execute
from roundwise.journal.edits import with_group, with_round
from roundwise.journal.players.attendance import BookBye, Withdraw
from roundwise.journal.rounds.pairing import PairRound
from roundwise.model.assemble import assemble
from roundwise.model.contest import contest_of
from roundwise.model.event import Details, Settings
from roundwise.model.group import Adjustment
from roundwise.model.people import Entrant, Person, Personal
from roundwise.model.results import DRAWN, FIRST_WINS, Bye, Scoring
from roundwise.model.rounds import Game, Match, Round
from roundwise.model.rules import KeepApart, Kinship, Rules
from roundwise.pairing.swiss.acceleration import virtual_points_by_round
from roundwise.simulation.plan import Plan
from roundwise.simulation.play import simulate
from tests.support import gacrux
from tests.support.events import crosstable
from tests.support.files.trf import contest_from, exported
from tests.support.sentences import ids

GAMES = "3w1 2b= / 4b1 1w= / 1b0 4w1 / 2w0 3b0"


def lines_of(contest, key="trf"):
    return split_lines(exported(contest, key).decode())


def losses(contest, key="trf"):
    return ids(writer_for(key).write(contest).remarks)


def test_a_players_line_has_the_columns_of_the_standard():
    ada = Person(1, "Example, Ada", 2050, "IM", federation="NOR", sex="w", ids={"fide": "12345678"})
    contest = crosstable("2b1 H / 1w0 3w= / U 2b=", people=[ada, Person(2, "B"), Person(3, "C")])
    event = replace(contest.event, personal={1: Personal("1990-05-17")})
    (line,) = (each for each in lines_of(contest_of(event)) if each.startswith("001    1"))
    assert [line[a - 1 : b] for a, b in ((5, 8), (10, 13), (15, 27), (49, 56), (58, 79))] == [
        "   1",
        "w IM",
        "Example, Ada ",
        "2050 NOR",
        "   12345678 1990/05/17",
    ]
    assert (line[80:84], line[91:]) == (" 1.5", "   2 b 1  0000 - H")


@pytest.mark.parametrize("key", ["trf", "trf16"])
def test_the_rounds_and_the_first_colour_are_written_in_both_spellings(key):
    assert {"142 5", "XXR 5", "152 W", "XXC white1"} <= set(lines_of(crosstable(GAMES), key))


@pytest.mark.parametrize("key", ["trf", "trf16"])
@pytest.mark.parametrize(
    "variation",
    [
        {"baku": True},
        {"prohibited_pairs": 6},
        {"scoring": replace(Scoring.of(3, 1), allocated_bye=Fraction(1))},
    ],
    ids=str,
)
def test_gacrux_accepts_the_pairings_and_we_read_back_the_same_rules(key, variation):
    contest = contest_of(simulate(Plan(15, 6, seed=4, played=4, **variation)))
    data = exported(contest, key)
    assert gacrux.differences(data) == {}
    again = contest_from(data)
    assert again.rules.scoring == contest.rules.scoring
    assert len(again.rules.keep_apart) >= len(set(contest.rules.keep_apart))
    number = {each.id: each.number for each in contest.entrants}
    before = virtual_points_by_round(contest, 6)
    assert virtual_points_by_round(again, 6) == [
        {number[k]: v for k, v in x.items()} for x in before
    ]


def test_a_draft_is_left_out_but_byes_and_withdrawals_ahead_are_kept():
    contest = crosstable(GAMES)
    group = contest.group.id
    commands = BookBye(group, 1, 3, Bye.HALF), BookBye(group, 2, 5, Bye.HALF), Withdraw(group, 4, 3)
    contest = contest_of(execute(contest.event, *commands, PairRound(group, 3)))
    again = contest_from(exported(contest))
    assert (len(again.rounds), again.group.attendance) == (2, contest.group.attendance)
    assert "trf.draft-left-out" in losses(contest)
    assert "trf.later-byes-left-out" in losses(contest, "trf16")


def test_a_rating_report_carries_the_result_for_rating():
    contest = crosstable("2w1 / 1b0")
    (match,) = contest.round(1).matches.values()
    match = replace(match, games=(replace(match.games[0], rating_result=DRAWN),))
    contest = contest_of(with_round(contest, Round(1, {match.id: match})))
    assert contest_from(exported(contest, "trf-rating")).cards[1][0].points == Fraction(1, 2)
    assert contest_from(exported(contest)).cards[1][0].points == 1
    missing = writer_for("trf-rating").write(contest).missing
    assert "details.city" in [each.field for each in missing]


def test_trf16_does_without_accents_and_trf_2026_keeps_them():
    people = [Person(1, "Wałęsa, Bjørn"), Person(2, "Groß, Zoë")]
    contest = crosstable("2w1 / 1b0", people=people)
    old = exported(contest, "trf16")
    assert (old.isascii(), contest_from(old).name(1)) == (True, "Walesa, Bjorn")
    assert "trf.no-accents" in losses(contest, "trf16")
    assert contest_from(exported(contest)).name(2) == "Groß, Zoë"


@pytest.mark.parametrize("points", ["-0.5", "-0.25", "-10.5", "350.5"])
def test_penalties_and_unusual_values_survive(points):
    scoring = Scoring(forfeit_loss=Fraction(-1), half_bye=Fraction(1, 4))
    contest = crosstable("2w+ H / 1b- Z", scoring=scoring, rounds=2)
    penalty = (Adjustment(2, Fraction(points), round=1),)
    contest = contest_of(with_group(contest, replace(contest.group, adjustments=penalty)))
    again = contest_from(exported(contest))
    assert (again.rules.scoring, again.group.adjustments) == (scoring, penalty)


def test_club_mates_become_prohibited_pairs_only_under_a_strict_rule():
    people = [Person(n, f"P{n}", club=club) for n, club in enumerate("ABBA", 1)]
    strict = crosstable(GAMES, people=people, keep_apart=(KeepApart(Kinship.CLUB, True, 3),))
    loose = crosstable(GAMES, people=people, keep_apart=(KeepApart(Kinship.CLUB, False),))
    assert {"260   3   5    1    4", "260   3   5    2    3"} <= set(lines_of(strict))
    assert not any(line.startswith("260") for line in lines_of(loose))
    assert "trf.soft-rules-left-out" in losses(loose)
    assert "trf.clubs" in losses(loose)


@given(st.text(max_size=60) | st.just("x\r\n001    3      Forged"))
def test_no_text_can_forge_a_line_or_shift_a_column(text):
    odd = Person(1, text, 1500, text, federation=text, sex=text, ids={"fide": text})
    contest = crosstable("2w1 / 1b0", people=[odd, Person(2, "Bo", 1400)])
    event = replace(contest.event, details=Details(f"A {text}", text, text, text, text, text))
    data = exported(contest_of(event))
    again = contest_from(data)
    assert [(again.rating(n), again.cards[n][0].points) for n in again.cards] == [
        (1500, 1),
        (1400, 0),
    ]
    assert data.decode().splitlines() == split_lines(data.decode())


def test_numbers_beyond_9999_take_the_blank_column_before_their_field():
    numbers = (9999, 10_000, 20_000)
    game = Game(((10_000,), (20_000,)), result=FIRST_WINS)
    contest = contest_of(
        assemble(
            Details("Huge"),
            Settings(),
            Rules(keep_apart=(KeepApart(Kinship.LIST, entrants=numbers),)),
            [Person(n, f"P{n}") for n in numbers],
            [Entrant(n, n, (n,)) for n in numbers],
            [Round(1, {1: Match(1, (10_000, 20_000), (game,))}, {9999: Bye.ALLOCATED})],
        )
    )
    again = contest_from(exported(contest))
    assert again.cards[20_000][0].opponent == 10_000
    assert again.rules.keep_apart[0].entrants == numbers
    assert "trf.high-numbers" in losses(contest)
