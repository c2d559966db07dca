import unicodedata
from fractions import Fraction

import pytest

from roundwise.formats.registry import read_event
from roundwise.model.group import Adjustment, Attendance
from roundwise.model.results import Bye, Colour, Outcome, Result, Scoring
from roundwise.model.rounds import RoundState
from roundwise.model.rules import KeepApart, Kinship, VirtualPoints
from tests.support.files.trf import FOUR, contest_from, player_line, remarks_on, trf
from tests.support.sentences import ids

HALF = Fraction(1, 2)


def duel(first, second, *lines):
    return trf(player_line(1, "", f"2 {first}"), player_line(2, "", f"1 {second}"), "XXR 3", *lines)


def unscored(*lines):
    return trf(*(f"{line[:80]}    {line[84:]}" for line in FOUR), *lines)


@pytest.mark.parametrize(
    ("white", "black", "result"),
    [
        ("w 1", "b 0", Result((Outcome.WIN, Outcome.LOSS))),
        ("W =", "B 0", Result((Outcome.DRAW, Outcome.LOSS))),
        ("w l", "b w", Result((Outcome.LOSS, Outcome.WIN), rated=False)),
        ("w -", "b -", Result((Outcome.LOSS, Outcome.LOSS), False, False)),
        ("w +", "b Z", Result((Outcome.WIN, Outcome.LOSS), False, False)),
        ("w  ", "b  ", None),
    ],
)
def test_the_signs_of_a_game_give_its_result(white, black, result):
    round_ = contest_from(duel(white, black)).round(1)
    (match,) = round_.matches.values()
    assert (match.sides, match.games[0].result) == ((1, 2), result)
    assert round_.state is (RoundState.LOCKED if result else RoundState.PUBLISHED)


def test_a_forfeit_may_have_no_colours():
    assert contest_from(duel("- +", "- -")).cards[1][0].colour is None


@pytest.mark.parametrize(
    ("cell", "bye"),
    [
        ("U", Bye.ALLOCATED),
        ("0000 - +", Bye.ALLOCATED),
        ("0000 - F", Bye.FULL),
        ("0000 - =", Bye.HALF),
        ("0000 - h", Bye.HALF),
        ("-", Bye.ZERO),
        ("1 w Z", Bye.ZERO),
        ("", Bye.ABSENT),
    ],
)
def test_byes_are_read_in_old_and_new_spellings(cell, bye):
    assert contest_from(duel("w 1", "b 0", player_line(3, "", cell))).cards[3][0].bye is bye


def test_boards_are_ordered_by_score_and_numbered():
    data = trf(
        player_line(1, "", "3 w 0", "2 b ="),
        player_line(2, "", "4 b 0", "1 w ="),
        player_line(3, "", "1 b 1", "4 w 1"),
        player_line(4, "", "2 w 1", "3 b 0"),
    )
    matches = contest_from(data).round(2).matches.values()
    assert [(match.table, match.sides) for match in matches] == [(1, (3, 4)), (2, (2, 1))]


@pytest.mark.parametrize(
    ("first", "colour"), [("0000 - H", Colour.WHITE), ("0000 - U", Colour.BLACK)]
)
def test_the_first_colour_follows_the_parity_among_those_paired(first, colour):
    data = trf(player_line(1, "", first), player_line(2, "", "3 w 1"), player_line(3, "", "2 b 0"))
    assert contest_from(data).rules.first_colour is colour


def test_round_1_outvotes_xxc_but_not_record_152():
    assert contest_from(trf(player_line(1), "XXC rank black1")).rules.first_colour is Colour.BLACK
    assert contest_from(trf(*FOUR, "XXC black1")).rules.first_colour is Colour.WHITE
    assert contest_from(trf(*FOUR, "152 B")).rules.first_colour is Colour.BLACK


def test_xxc_rank_seeds_by_the_order_of_the_lines():
    contest = contest_from(trf(*FOUR[::-1], "XXC rank"))
    assert [(each.id, each.number) for each in contest.entrants] == [(4, 1), (3, 2), (2, 3), (1, 4)]


def test_byes_ahead_come_from_cells_xxz_and_record_240():
    data = trf(
        FOUR[0] + "  0000 - H", *FOUR[1:], "142 5", "XXZ 2", "240 F   4    3", "240 H   3    1"
    )
    booked = {who: each.booked for who, each in contest_from(data).group.attendance.items()}
    assert booked == {1: {3: Bye.HALF}, 2: {3: Bye.ZERO}, 3: {4: Bye.FULL}}


def test_only_somebody_kept_out_to_the_end_has_withdrawn():
    data = trf(*FOUR, "142 4", "240 Z   3    1    2", "240 Z   4    1")
    attendance = contest_from(data).group.attendance
    assert attendance == {1: Attendance(withdrawn_from=3), 2: Attendance(booked={3: Bye.ZERO})}


def test_a_surplus_last_round_is_left_out_with_a_remark():
    data = trf(FOUR[0] + "  0000 - H", *FOUR[1:], "XXR 2")
    assert not contest_from(data).group.attendance
    assert "trf.late-bye" in ids(read_event(data).remarks)


@pytest.mark.parametrize(
    "lines", [["162  W 3.0    D 1.0"], ["XXS W=2 D=1", "XXS W=3 PAB=3"], ["BBW  3.0", "BBD  1.0"]]
)
def test_point_systems_are_read_in_every_spelling(lines):
    assert contest_from(unscored(*lines)).rules.scoring == Scoring.of(3, 1)


def test_an_undeclared_point_system_is_inferred_from_the_points_column():
    data = trf(player_line(1, "4.0", "2 w 1", "2 b ="), player_line(2, "1.0", "1 b 0", "1 w ="))
    assert contest_from(data).rules.scoring == Scoring.of(3, 1)
    assert "a win is worth 3" in remarks_on(data)


def test_record_299_gives_penalties_and_other_values():
    contest = contest_from(unscored("299          -0.5  002    1", "299 -         0.5"))
    assert contest.group.adjustments == (Adjustment(1, -HALF, round=2),)
    assert contest.rules.scoring.forfeit_loss == HALF


def test_acceleration_is_read_in_both_spellings():
    spelled_out = contest_from(trf(*FOUR, "250       1.0   1   2    1    2"))
    by_player = contest_from(trf(*FOUR, "XXA    1  1.0  0.5", "XXA    2  1.0"))
    assert spelled_out.rules.virtual_points == (VirtualPoints(1, 1, 2, (1, 2)),)
    assert by_player.rules.virtual_points == (
        VirtualPoints(1, 1, 1, (1, 2)),
        VirtualPoints(HALF, 2, 2, (1,)),
    )
    assert contest_from(trf(*FOUR, "192 FIDE_DUTCH_BAKU")).rules.options["acceleration"] == "baku"


def test_prohibited_pairs_are_read_in_both_spellings():
    rules = contest_from(trf(*FOUR, "260   2   3    1    4", "XXP 2 3")).rules
    assert rules.keep_apart == (
        KeepApart(Kinship.LIST, True, 2, 3, (1, 4)),
        KeepApart(Kinship.LIST, entrants=(2, 3)),
    )


@pytest.mark.parametrize(
    ("line", "ranking"),
    [
        ("", ("PTS", "BH/C1", "BH", "SB")),
        ("192 BERGER_ROUNDROBIN", ("PTS", "DE", "SB")),
        ("202 DE, bh/c1", ("PTS", "DE", "BH/C1")),
        ("212 WIN,PTS", ("WIN", "PTS")),
        ("212 PTS,NONSENSE,OTHER_US_SOLK", ("PTS", "US_SOLK")),
    ],
)
def test_the_ranking_comes_from_the_file_or_the_kind_of_event(line, ranking):
    assert contest_from(trf(*FOUR, line)).rules.ranking == ranking


@pytest.mark.parametrize(
    ("day", "edition"), [("2026/02/28", "2024"), ("2026/03/01", "2026"), ("?", "2026")]
)
def test_the_edition_of_the_tie_breaks_follows_the_first_day(day, edition):
    assert contest_from(trf(f"042 {day}", *FOUR)).rules.edition == edition


def test_a_system_that_we_lack_opens_with_a_remark():
    data = trf("192 FIDE_DUBOV", *FOUR)
    assert len(contest_from(data).rounds) == 2
    assert "line 2: Roundwise cannot pair “FIDE_DUBOV”" in remarks_on(data)


def test_record_172_says_which_rating_seeds():
    national = "FRA" + player_line(1, rating=1800)[3:57] + "     K80737"
    person = read_event(trf("172 FRA NIDOF", *FOUR, national)).event.people[1]
    assert (person.rating, person.ids) == (1800, {"national": "K80737"})
    assert person.ratings == {"national": 1800, "fide": 2000}


def test_names_padded_by_bytes_or_with_split_accents_keep_their_columns():
    by_bytes = FOUR[0].encode().replace(b"Player 1     ", "Åkéssön Ö".encode())
    split = unicodedata.normalize("NFD", FOUR[1].replace("Player 2", "Chloé Éa"))
    people = read_event(trf(by_bytes.decode(), split, *FOUR[2:])).event.people
    assert [(people[n].name, people[n].rating) for n in (1, 2)] == [
        ("Åkéssön Ö", 2000),
        ("Chloé Éa", 2000),
    ]


def test_an_unclear_birth_date_keeps_only_its_year():
    data = trf(player_line(1, born="03/04/2010"), player_line(2, born="2014/00/00"))
    assert [each.born for each in read_event(data).event.personal.values()] == ["2010", "2014"]
    assert "unclear for Player 1." in remarks_on(data)


def test_unknown_records_are_remarked_on_but_rulers_are_not():
    assert not remarks_on(trf("1234567890" * 9, "DDD SSSS sTTT", "### note", "", *FOUR))
    assert "“777”" in remarks_on(trf(*FOUR, "777 lucky"))
