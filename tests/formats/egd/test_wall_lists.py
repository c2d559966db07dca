from dataclasses import replace

import pytest

from roundwise.formats.registry import read_event
from roundwise.model.results import Bye
from tests.support.files.go_files import WALL, XML, first_game, written
from tests.support.go import go_event, opened
from tests.support.sentences import ids


def test_a_wall_list_keeps_pins_byes_and_explicit_handicaps():
    contest = opened(WALL)
    first, _, third = contest.event.people.values()
    assert (first.name, first.surname, first.ids) == ("De Lorn Zoe", "De Lorn", {"egd": "90000011"})
    assert (third.federation, third.club) == ("", "")
    assert first_game(contest).handicap == 3
    assert contest.rounds[0].byes == {3: Bye.ALLOCATED}


@pytest.mark.parametrize(("tag", "stones"), [("h9", 0), ("h1", 8), ("h0", 9)])
def test_a_cell_without_a_colour_has_the_implied_handicap(tag, stones):
    contest = opened(f"; HA[{tag}]\n1 Weak Al 15 FR Pari 2+\n2 Strong Bo 1d FR Pari 1-\n")
    game = first_game(contest)
    assert game.handicap == stones
    assert not stones or game.players == ((2,), (1,))


def test_scores_may_follow_the_results_and_archives_have_odd_cells():
    contest = opened(
        "1 A a 1d FR x 2+! ?   2?/w0 4= 1\n"
        "2 B b 1d FR x 1-! 0=0 1?/b0 3½ 2\n"
        "  C c 1d FR x 0?  -   +     3  3\n"
    )
    assert len(contest.rounds) == 3
    assert not first_game(contest).result.played
    assert contest.rounds[1].byes == {1: Bye.ABSENT, 2: Bye.HALF, 3: Bye.ABSENT}
    assert contest.rounds[2].unfinished


def test_the_egd_file_spells_out_every_game_and_lists_missing_pins_first():
    found = written(opened(XML), ".h9")
    assert [line.split() for line in found.data.decode("ascii").splitlines()] == [
        [";", "CL[A]"],
        [";", "EV[Demo]"],
        [";", "PC[XX,]"],
        [";", "DT[2026-03-07,2026-03-07]"],
        [";", "HA[h9]"],
        [";", "KM[6.5]"],
        [";", "TM[82.5]"],
        [";"],
        ["1", "de_Lorn", "Zoe", "2k", "FR", "31To", "28", "28", "0", "0", "2-/w3", "|90000011"],
        ["2", "Varek", "Ilo", "6k", "CZ", "Brno", "25", "25", "0", "0", "1+/b3"],
    ]
    assert (found.missing[0].field, found.missing[0].person) == ("id-egd", 2)


def test_a_forfeit_cannot_be_rated_and_an_open_game_is_to_be_mended():
    found = written(go_event("5k 5k 5k", "2w+ 3w? 2w1 / 1b- U 1b0 / U 1b? A"), ".h9")
    first_round = {row[1]: row[-3] for row in map(str.split, found.data.decode().splitlines()[-3:])}
    assert first_round == {"1_": "0+", "2_": "0-", "3_": "0+"}
    assert [each.round for each in found.missing if each.round] == [2]


def with_people(contest, **values):
    people = {
        n: replace(each, **{name: given[n - 1] for name, given in values.items()})
        for n, each in contest.event.people.items()
    }
    return replace(contest, event=replace(contest.event, people=people))


@pytest.mark.parametrize("extension", [".h9", ".tou", ".aga"])
def test_whoever_is_left_out_is_named_with_their_place(extension):
    remarks = written(go_event("5k 5k 5k", "2w1 / 1b0 / U"), extension).remarks
    (remark,) = (each for each in remarks if "wall.players-left-out" in ids(each))
    assert "Player 3 (place 2)" in str(remark)


def test_a_list_without_a_played_game_still_lists_its_players():
    again = opened(written(go_event("5k 5k", "2w+ / 1b-"), ".h9").data)
    assert len(again.entrants) == 2


def test_a_pin_that_two_players_have_is_left_out_and_to_be_mended():
    contest = with_people(go_event("5k 5k", "2w1 / 1b0"), ids=[{"egd": "90000011"}] * 2)
    found = written(contest, ".h9")
    assert b"90000011" not in found.data
    assert "egd.pin-shared" in ids(found.missing)
    assert "egd.pin-twice" in ids(read_event(WALL.replace("022", "011").encode()).remarks)


def test_a_federation_of_three_letters_becomes_a_country():
    contest = with_people(go_event("5k 5k", "2w1 / 1b0"), federation=["GER", "SCO"])
    people = opened(written(contest, ".h9").data).event.people.values()
    assert [each.federation for each in people] == ["DE", "UK"]


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1251", ("Иванов Сергей", "Петрова Мария", "Кузнецов Алексей")),
        ("cp1250", ("Wałęsa Łukasz", "Żółć Małgorzata", "Kędzierski Michał")),
        ("cp1252", ("Müller Jörg", "Lefèvre Zoé", "Muñoz José")),
    ],
)
def test_the_encoding_is_recognised_and_remarked_on(encoding, names):
    text = WALL
    for old, new in zip(("De_Lorn Zoe", "Varek Ilo", "Tamm Uku"), names, strict=True):
        text = text.replace(old, new)
    reading = read_event(text.encode(encoding))
    assert tuple(each.name for each in reading.event.people.values()) == names
    assert "file.encoding-guessed" in ids(reading.remarks)


@pytest.mark.parametrize("cell", ["1+/w3", "1?/b3"])
def test_a_slip_in_one_cell_gets_a_remark(cell):
    data = WALL.replace("1+/b3", cell).encode()
    assert first_game(opened(data)) == first_game(opened(WALL))
    assert 3 in [each.line for each in read_event(data).remarks]


def test_an_order_that_the_usual_tie_breaks_do_not_give_is_remarked_on():
    upside_down = b"; EV[A]\n1 A a 1d FR x 2-/w\n2 B b 1d FR x 1+/b\n"
    assert "egd.order-differs" in ids(read_event(upside_down).remarks)
    assert "egd.order-differs" not in ids(read_event(WALL.encode()).remarks)
