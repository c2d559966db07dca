"""Names typed or pasted one a line."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from roundwise.formats.lists import read_players


@pytest.mark.parametrize(
    ("line", "fields"),
    [
        ("ana van der BERG", {"name": "ana van der BERG"}),
        ("12. Ana Paz", {}),
        ("12)\tAna Paz", {}),
        ("• Ana Paz", {}),
        ("Ana Paz 1850", {"rating": 1850}),
        ("Ana Paz (1850)", {"rating": 1850}),
        ("Ana Paz, 1850", {"rating": 1850}),
        ("Ana Paz: 1850", {"rating": 1850}),
        ("3 Ana Paz - 850", {"rating": 850}),
        ("Ana Paz unr.", {}),
        ("Ana Paz 0", {}),
        ("Ana Paz 5 kyu", {"rank": "5k"}),
        ("Ana Paz (1D, 2105)", {"rank": "1d", "rating": 2105}),
        ("WGM Ana Paz 2310 SK 1920 Wien", {"title": "WGM", "rating": 2310, "club": "SK 1920 Wien"}),
        ("Ana Paz, Riverside Chess Club", {"club": "Riverside Chess Club"}),
        ("Paz, Ana", {"name": "Paz, Ana"}),
        ("Paz, Ana, 1850, Hill", {"name": "Paz, Ana", "rating": 1850, "club": "Hill"}),
        ("King, Martin, Jr.", {"name": "King, Martin, Jr."}),
        ('"Paz, Ana"', {"name": "Paz, Ana"}),
        ('Ana "Ace" Paz', {"name": 'Ana "Ace" Paz'}),
        ("Erik List", {"name": "Erik List"}),
        ("Player 7", {"name": "Player 7"}),
        ("山田　太郎　3段", {"name": "山田 太郎", "rank": "3d"}),
        ("#emph[x]", {"name": "#emph[x]"}),
    ],
)
def test_a_line_is_taken_apart_without_a_question(line, fields):
    expected = {"name": "Ana Paz", "rating": None, "rank": "", "title": "", "club": ""} | fields
    for text in (line, f"Bo Li\n\n{line}\nCy Young 1500\n"):
        found = read_players(text)
        person = found.players[len(found.players) // 2].person
        assert {field: getattr(person, field) for field in expected} == expected
        assert found.clean


def names(text):
    return [each.person.name for each in read_players(text).players]


def test_numbered_stand_ins_keep_their_numbers():
    found = read_players("\n".join(f"Player {n} {3000 - n}" for n in range(1, 1200)))
    assert (found.players[999].person.name, found.players[999].person.rating) == (
        "Player 1000",
        2000,
    )
    assert found.clean
    assert names("Player 100\nPlayer 101") == ["Player 100", "Player 101"]


def test_a_title_a_header_and_a_total_are_shown_as_left_out():
    found = read_players("Spring Open 2026\nName\nAna Paz\nBo Li\nTotal: 2")
    assert [each.person.name for each in found.players] == ["Ana Paz", "Bo Li"]
    assert [each.line for each in found.skipped] == [1, 5]
    assert names("Club night, 3 May\nAna Paz\nBo Li") == ["Ana Paz", "Bo Li"]


def test_a_typed_header_is_no_player_and_a_short_name_is_no_header():
    assert names("Name Rating\nAna Paz 1850") == ["Ana Paz"]
    assert names("Ad\nBo Li") == ["Ad", "Bo Li"]


@pytest.mark.parametrize("between", [", ", "; "])
def test_names_in_a_single_line_are_split_with_a_question(between):
    text = between.join(["Ana Paz", "Bo Li", "Cy Young"])
    assert names(text) == ["Ana Paz", "Bo Li", "Cy Young"]
    assert not read_players(text).clean


def test_clubs_can_be_the_entrants():
    clubs = ["Riverside Club", "Hill Club", "Rooks", "Harbour Club"]
    assert names("\n".join(clubs)) == clubs


@pytest.mark.parametrize(
    "line",
    [
        "Ana Paz 18500",
        "Ana Paz 1850 1790",
        "Ana Paz 35k",
        "1850 Ana Paz",
        "Ana, Bo, Cy",
        "Ana Paz (late)",
        "Ana Paz1850",
        "<b>Ana</b>",
        "=1+1",
        "Bo Li",
    ],
)
def test_a_line_that_may_be_misread_is_kept_and_doubted(line):
    found = read_players(f"Bo Li\n{line}\nCy Young")
    assert len(found.players) == 3
    assert [doubt.line for doubt in found.doubts] == [2]


GIVEN = st.sampled_from(["Ana", "Jörg", "Łukasz", "Мария", "Seán", "Jean-Luc", "li", "محمد", "Dan"])
SURNAME = st.sampled_from(["Paz", "O'Neill", "van Dijk", "Nguyễn", "ÇELİK", "Page", "Rank", "Kyu"])
ENTRIES = st.lists(
    st.tuples(GIVEN, SURNAME, st.none() | st.integers(100, 2900)),
    min_size=1,
    unique_by=lambda entry: entry[:2],
)


@given(
    ENTRIES,
    st.sampled_from(["{0} {1}", "{1}, {0}"]),
    st.sampled_from(["", "{}. ", "{}\t", "- "]),
    st.sampled_from([" {}", "\t{}", ", {}", ";{}", " ({})"]),
)
def test_any_way_of_typing_a_list_gives_its_names_and_ratings(entries, order, prefix, suffix):
    wanted = [(order.format(*entry), entry[2]) for entry in entries]
    lines = [
        prefix.format(number) + name + (suffix.format(rating) if rating else "")
        for number, (name, rating) in enumerate(wanted, 1)
    ]
    found = read_players("\n".join(lines))
    assert [(each.person.name, each.person.rating) for each in found.players] == wanted
