from dataclasses import replace
from fractions import Fraction

import pytest

from roundwise.model.errors import InvalidInput, NotFound
from roundwise.model.group import Adjustment, TieOrder
from roundwise.model.matches.form import MatchFormat, MatchKind
from roundwise.model.people import Person
from roundwise.model.results import DRAWN, FIRST_WINS, Scoring
from roundwise.standings.catalogue import PRESETS, catalogue, presets
from roundwise.standings.registry import FAMILIES, check_codes, criterion
from roundwise.standings.table import standings, working
from tests.support.events import crosstable
from tests.support.sentences import refused

# 1, 2 and 3 beat each other in a circle, and all beat 4.
CIRCLE = "2w1 3b0 4w1 / 1b0 4w1 3w1 / 4w1 1w1 2b0 / 3b0 2b0 1b0"


def places(table):
    return [(row.entrant, row.place) for row in table.rows]


def column(contest, code, **options):
    table = standings(contest, ["PTS", code], **options)
    return [table.row(entrant.id).values[1] for entrant in contest.entrants]


def with_group(contest, **changes):
    return replace(contest, group=replace(contest.group, **changes))


def test_entrants_level_on_everything_share_a_place():
    table = standings(crosstable(CIRCLE), ["PTS", "DE", "SB"])
    assert places(table) == [(1, 1), (2, 1), (3, 1), (4, 4)]
    assert [row.shared for row in table.rows] == [True, True, True, False]
    assert table.row(1).level_with == (1, 2, 3)
    assert table.row(1).settled_by is None


def test_each_row_names_the_tie_break_that_settled_it():
    table = standings(crosstable(CIRCLE), ["PTS", "SB", "BPG", "DE"])
    # Everybody had Black once; only the starting number is left.
    assert {row.settled_by for row in table.rows} == {None}
    table = standings(crosstable(CIRCLE), ["PTS", "SB", "PS", "DE"])
    assert places(table) == [(3, 1), (1, 2), (2, 3), (4, 4)]
    assert [row.settled_by for row in table.rows] == [2, 2, 2, None]


def test_before_round_one_the_list_is_the_seeding_without_places():
    contest = with_group(crosstable(CIRCLE), rounds=())
    codes = [offer.criterion.code for offer in catalogue(contest)]
    assert places(standings(contest, codes)) == [(n, None) for n in (1, 2, 3, 4)]


def test_somebody_who_never_came_is_last_and_has_no_place():
    assert places(standings(crosstable("A / 3w1 / 2b0"))) == [(2, 1), (3, 2), (1, None)]


def test_a_withdrawn_player_keeps_points_and_place():
    table = standings(crosstable("2w1 3w1 A / 1b0 U 3w0 / U 1b0 2b1"), ["PTS", "WON"])
    assert places(table) == [(1, 1), (3, 2), (2, 3)]


def test_standings_as_of_an_earlier_round_ignore_the_later_ones():
    table = standings(crosstable(CIRCLE), after_round=2)
    assert [(row.entrant, row.values[0]) for row in table.rows] == [(3, 2), (1, 1), (2, 1), (4, 0)]
    with refused("standings-round-too-late", InvalidInput):
        standings(crosstable(CIRCLE), after_round=4)


def test_an_open_game_is_neither_a_forfeit_nor_a_withdrawal():
    contest = crosstable("2w1 3w? / 1b0 4w1 / 4w1 1b? / 3b0 2b0")
    assert standings(contest).open_games == 1
    assert column(contest, "BH") == [2, 1, 1, 2]
    assert column(contest, "US_SOLK") == [2, 1, 1, 2]
    assert column(contest, "REP") == [2, 2, 2, 2]
    assert column(contest, "TPR")[0] == 2398 + 800


def test_fore_buchholz_is_known_as_soon_as_the_last_round_is_paired():
    paired = crosstable("2w1 3w? / 1b0 4w? / 4w1 1b? / 3b0 2b?", rounds=2)
    assert column(paired, "FB") == [2, 2, 2, 2]


def test_the_edition_decides_whether_a_dummy_is_capped():
    histories = "U 2w1 3w1 / 3w1 1b0 U / 2b0 U 1b0"
    assert column(crosstable(histories, edition="2026"), "BH")[0] == Fraction(3, 2) + 2 + 1
    assert column(crosstable(histories, edition="2024"), "BH")[0] == 3 + 2 + 1
    assert column(crosstable(histories, edition="2026"), "BH/V2024")[0] == 3 + 2 + 1


def test_any_point_system_is_exact():
    scoring = Scoring.of(3, Fraction(4, 3))
    contest = crosstable("2w= 3w1 / 1b= U / U 1b0", scoring=scoring)
    assert column(contest, "PTS") == [Fraction(13, 3), Fraction(13, 3), 3]
    assert column(contest, "SB")[0] == Fraction(13, 3) * Fraction(4, 3) + 3 * 3
    assert column(contest, "STD") == [Fraction(3, 2), Fraction(3, 2), 1]


def test_a_team_is_ranked_by_match_points_or_by_game_points():
    contest = crosstable("2w1 / 1b0", match=MatchFormat(MatchKind.BOARDS, "WBW"))
    [played] = contest.rounds
    [match] = played.matches.values()
    games = tuple(replace(match.games[0], result=each) for each in (FIRST_WINS, DRAWN, DRAWN))
    played = replace(played, matches={match.id: replace(match, games=games)})
    contest = with_group(contest, rounds=(played,))
    by_matches = standings(contest, ["MPTS", "GPTS", "BH", "BH:GP"])
    assert [row.values for row in by_matches.rows] == [(2, 2, 0, 1), (0, 1, 2, 2)]
    assert standings(contest, ["GPTS", "BH"]).rows[0].values == (2, 1)


def test_a_goalless_verdict_is_half_a_standard_point_each():
    assert column(crosstable("2w0 / 1b0"), "STD") == [Fraction(1, 2)] * 2


def test_repeated_games_count_as_their_average_in_direct_encounter():
    # 1 beat 2 twice, which is worth 1 and not 2, so the circle stays level.
    contest = crosstable("2w1 2b1 3w0 Z / 1b0 1w0 U 3w1 / Z U 1b1 2b0")
    assert column(contest, "PTS") == [2, 2, 2]
    assert column(contest, "DE") == [0, 0, 0]


def test_an_adjustment_counts_from_its_round_and_in_no_tie_break():
    fine = Adjustment(1, Fraction(-3, 4), round=2, reason="Phone rang")
    contest = with_group(crosstable(CIRCLE), adjustments=(fine,))
    assert column(contest, "PTS") == [Fraction(5, 4), 2, 2, 0]
    assert column(contest, "PTS", after_round=1)[0] == 1
    assert column(contest, "BH") == column(crosstable(CIRCLE), "BH")
    assert str(working(contest, 1, "PTS").terms[-1].note) == "Deduction: Phone rang"


def test_a_play_off_overrides_the_tie_breaks_among_its_players():
    order = TieOrder((2, 3), "Play-off")
    contest = with_group(crosstable(CIRCLE, ranking=("PTS", "PS")), tie_orders=(order,))
    table = standings(contest)
    assert places(table) == [(2, 1), (1, 2), (3, 3), (4, 4)]
    assert [row.ordered_by for row in table.rows] == [order, None, order, None]
    assert places(standings(contest, ["PTS", "PS/V2026"]))[0] == (3, 1)


def test_a_lot_parts_entrants_who_shared_a_place():
    contest = with_group(crosstable(CIRCLE), tie_orders=(TieOrder((3, 1, 2), "Lot"),))
    assert places(standings(contest)) == [(3, 1), (1, 2), (2, 3), (4, 4)]


def test_an_order_lapses_with_a_note_when_its_players_are_no_longer_level():
    table = standings(with_group(crosstable(CIRCLE), tie_orders=(TieOrder((4, 1), "Lot"),)))
    assert table.rows[-1].entrant == 4
    assert table.notes[0].id == "tie-order-lapsed"
    assert "Player 4 and Player 1" in str(table.notes[0])


def test_rating_tie_breaks_are_struck_while_somebody_is_unrated():
    people = [Person(1, "A", 2000), Person(2, "B")]
    contest = crosstable("2w= / 1b=", people=people)
    table = standings(contest, ["PTS", "ARO", "TPR", "RTNG"])
    assert [row.values[1:] for row in table.rows] == [(None, None, None)] * 2
    assert len(table.notes) == 1
    assert column(contest, "ARO", unrated_as=1400) == [1400, 2000]
    announced = crosstable("2w= / 1b=", people=people, options={"unrated_as": "1000"})
    assert column(announced, "ARO") == [1000, 2000]


def test_reversed_criteria_sort_the_other_way():
    for code, first in {"TPN": 1, "TPN/R": 3, "RTNG": 1, "RTNG/R": 3}.items():
        assert standings(crosstable(CIRCLE), ["PTS", code]).rows[0].entrant == first


def test_the_working_explains_a_dummy_and_shows_the_cut_term():
    shown = working(crosstable("H 2w1 3w1 / 3w1 1b0 U / 2b0 U 1b0"), 1, "BH/C1")
    assert [(term.value, term.cut) for term in shown.terms] == [(1.5, True), (2, False), (1, False)]
    assert "own score, 2½, but at most 1½" in str(shown.terms[0].note)
    assert shown.value == 3
    with pytest.raises(NotFound):
        working(crosstable(CIRCLE), 99, "BH")


@pytest.mark.parametrize(
    ("code", "named"),
    [
        ("XYZ", "XYZ"),
        ("", "“”"),
        ("BH/Q", "/Q"),
        ("SB/M1", "/M1"),
        ("BH/C0", "/C0"),
        ("BH/C", "/C"),
        ("BH/C1/C2", "/C2"),
        ("BH/V1999", "/V1999"),
        ("BH:XX", ":XX"),
        ("BH/", "“/”"),
        ("BH/C" + "9" * 5000, "/C99"),
    ],
    ids=lambda value: value[:12],
)
def test_an_unknown_code_or_option_is_named(code, named):
    with pytest.raises(InvalidInput, match=named):
        standings(crosstable(CIRCLE), ["PTS", code])


def test_another_programs_own_tie_break_is_left_out_with_a_note():
    table = standings(crosstable(CIRCLE, ranking=("PTS", "OTHER_LUCK", "PS")))
    assert [each.code for each in table.criteria] == ["PTS", "PS"]
    assert (table.notes[0].id, table.notes[0].values) == (
        "tie-break-left-out",
        {"code": "OTHER_LUCK"},
    )


def test_a_criterion_keeps_its_code_as_typed():
    described = criterion("bh-m1")
    assert (described.code, str(described.heading)) == ("bh-m1", "BH-M1")
    assert str(described.description).endswith(". The lowest and the highest are left out.")


def test_the_registry_lists_exactly_what_each_family_defines():
    for family in FAMILIES:
        assert set(family.names.split()) == set(family.definitions)
    for preset in PRESETS:
        check_codes(preset.codes)


def test_a_round_robin_is_not_offered_buchholz():
    swiss, league = crosstable(CIRCLE), crosstable(CIRCLE, fixed_schedule=True)
    assert "BH/C1" in [offer.criterion.code for offer in catalogue(swiss)]
    assert "BH/C1" not in [offer.criterion.code for offer in catalogue(league)]
    assert [str(preset.title) for preset in presets(league)] == ["FIDE", "US Chess"]
    assert standings(league, ["PTS", "BH"]).notes[0].id == "buchholz-in-round-robin"
