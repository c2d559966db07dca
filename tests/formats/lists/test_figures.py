"""A line, a cell and a roster read ratings and ranks alike."""

import pytest

from roundwise.formats.lists import read_players
from roundwise.formats.lists.teams import read_roster, read_teams

RATINGS = {
    **dict.fromkeys(("1850", "1.850", "1,850", "1 850", "1'850", "1850,0", "1849.6"), 1850),
    **dict.fromkeys(("1850 N", "1850F", "1850 E", "1850*", "1850?", "1850P12", "1850/12"), 1850),
    **dict.fromkeys(("1850-45", "1850 - 45", "1850 (12)", "(1850)", "１８５０", "1850K"), 1850),
    **dict.fromkeys(("unr.", "NR", "ungraded", "no rating", "ohne DWZ", "non classé"), None),
    **dict.fromkeys(("s/e", "б/р", "n/a", "new", "NC", "-", "0"), None),
}
RANKS = {"5k": "5k", "5 Kyu": "5k", "2-dan": "2d", "3p": "3p", "1 дан": "1d", "初段": "1d"}
RANKS |= {"业余3段": "3d", "十五級": "15k", "3급": "3k", "5. Kyu": "5k"}


def every_way(value, label):
    yield read_players(f"Name\t{label}\nAna Paz\t{value}")
    yield read_players(f"Ana Paz {value}")
    yield read_players(f"Bo Li\n2. Ana Paz, {value}")
    yield read_roster(f"1. Bo Li\n2. Ana Paz {value}")


@pytest.mark.parametrize("value", [*RATINGS, *RANKS])
def test_a_line_knows_every_form_that_a_cell_knows(value):
    wanted = ("Ana Paz", RATINGS.get(value), RANKS.get(value, ""), "")
    for found in every_way(value, "Grade" if value in RANKS else "Rating"):
        person = found.players[-1].person
        assert (person.name, person.rating, person.rank, person.club) == wanted
        assert found.clean
    member = read_teams(f"Rooks\nAna Paz {value}").teams[0].members[0].person
    assert (member.name, member.rating, member.rank, member.club) == wanted


BOTH = {"rating": 2130, "ratings": {"national": 2044}}


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("Name Elo DWZ\nKarl Berger 2130 2044", BOTH),
        ("Nr. Name DWZ Elo Verein\n1 Karl Berger 2044 2130 Ulm", BOTH | {"club": "Ulm"}),
        ("Karl Berger Elo 2130, DWZ 2044", BOTH),
        ("Karl Berger 2130 Elo 2044 DWZ", BOTH),
        ("Karl Berger (DWZ: 2044 / Elo: 2130)", BOTH),
        ("Karl Berger (DWZ 2044)", {"rating": 2044}),
        ("Name Jahrgang Elo\nKarl Berger 2010 1500", {"rating": 1500}),
        ("Name Fee\nKarl Berger 1500", {"rating": None}),
        ("Karl Berger 1500 N Lyon", {"rating": 1500, "club": "Lyon"}),
        ("Karl Berger 1500 A Team", {"rating": 1500, "club": "A Team"}),
        ("12 FM Karl Berger GER 2330", {"rating": 2330, "title": "FM", "federation": "GER"}),
        ("Karl Berger 2330 GER SK Ulm", {"federation": "GER", "club": "SK Ulm"}),
        ("Karl Berger FIDE 4600123", {"ids": {"fide": "4600123"}, "rating": None}),
        ("Karl Berger 1700 (Ulm)", {"rating": 1700, "club": "Ulm"}),
        ("Karl Berger U12", {"categories": ("U12",)}),
        ("Karl Berger <karl@example.org>", {}),
        ("Karl Berger +49 221 1234567", {"rating": None}),
        ("Karl Berger 25k -400", {"rank": "25k", "rating": -400}),
        ("Karl Berger 5d DE 31To 2500", {"federation": "DE", "club": "31To", "rating": 2500}),
        ("12345678 Karl Berger DE 31To 5d 2500", {"ids": {"egd": "12345678"}, "club": "31To"}),
        ("Name;Club\nKarl Berger (1850) ✅;Ulm", {"rating": 1850, "club": "Ulm"}),
    ],
)
def test_each_figure_finds_its_field(text, fields):
    found = read_players(text)
    (person,) = (each.person for each in found.players)
    wanted = {"name": "Karl Berger", "club": ""} | fields
    assert ({field: getattr(person, field) for field in wanted}, found.doubts) == (wanted, ())


def test_a_second_rating_without_a_header_is_queried_and_is_no_club():
    found = read_players("Berger Karl 2130 2044")
    person = found.players[0].person
    assert (person.ratings, person.club, found.clean) == ({"national": 2044}, "", False)


def test_a_surname_that_is_also_a_label_stays():
    assert read_players("Hans Peter Born 1850").players[0].person.name == "Hans Peter Born"
