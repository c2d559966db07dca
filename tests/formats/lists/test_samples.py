"""Lists in the shapes that forms, chats and spreadsheets produce, through every way in."""

import csv
import io

import pytest

from roundwise.formats.lists import read_players
from tests.support.app import club_event
from tests.support.cli import run
from tests.support.data import reference
from tests.support.previews import accept

ABC = ["Ana Paz", "Bo Li", "Carl Roy"]
SURNAMES_FIRST = ["Paz, Ana", "Li, Bo", "Roy, Carl"]
READINGS = {
    "spanish-sex.csv": {"name": ["José García", "María Núñez", "Ana Pérez"], "sex": list("mww")},
    "form-parent-and-child.csv": {"name": ABC, "rating": [850, 600, 400]},
    "ticket-export.csv": {"name": SURNAMES_FIRST[:2], "rating": [None] * 2, "club": [""] * 2},
    "entry-fee.csv": {"name": ABC, "rating": [None] * 3},
    "status-column.csv": {"name": ABC[:1]},
    "section-headings.csv": {"name": [*ABC, "Dee Fox", "Eve Gil"]},
    "chat-keycaps.txt": {"name": ABC},
    "chat-sign-up.txt": {
        "name": [*ABC, "Dee Fox", "Eve Gil", "Fay Ho"],
        "rating": [None, None, None, 1650, None, None],
        "club": [""] * 6,
    },
    "chat-export.txt": {"name": ABC},
    "chinese-numbered.txt": {"name": ["王小明", "李华", "张伟"], "rank": ["5d", "3k", "1d"]},
    "two-row-header.xlsx": {
        "name": SURNAMES_FIRST,
        "rating": [1850, 1620, None],
        "club": ["Oak", "Elm", "Oak"],
    },
    "merged-club.xlsx": {"name": [*ABC, "Dee Fox", "Eve Gil"], "club": ["Oak"] * 3 + ["Elm"] * 2},
    "formula-without-value.xlsx": {"name": SURNAMES_FIRST[:2], "rating": [None, 1620]},
}


def read(name):
    return read_players(reference(f"lists/{name}").read_bytes())


def printed(name):
    ran = run("players", reference(f"lists/{name}"), "--format", "csv")
    assert ran.code == 0, ran.err
    return list(csv.DictReader(io.StringIO(ran.out)))


def fields(people, wanted):
    return {field: [getattr(each, field) for each in people] for field in wanted}


@pytest.mark.parametrize("name", READINGS)
def test_the_reader_the_command_line_and_the_page_agree(name, site, client):
    wanted = READINGS[name]
    assert fields([each.person for each in read(name).players], wanted) == wanted
    rows = printed(name)
    for field, values in wanted.items():
        assert [row[field] for row in rows] == [str(value or "") for value in values]
    url = site.add(club_event(0))
    upload = {"file": (name, reference(f"lists/{name}").read_bytes())}
    accept(client, url, client.post(url + "players/import", files=upload))
    assert fields(site.stored(url).event.people.values(), wanted) == wanted


@pytest.mark.parametrize(
    ("name", "doubts"),
    [
        ("status-column.csv", [(3, "list.not-coming"), (4, "list.not-coming")]),
        ("chat-sign-up.txt", [(1, "list.note"), (5, "list.unsure")]),
        ("chat-export.txt", [(line, "list.sender") for line in (1, 2, 3)]),
        ("form-parent-and-child.csv", [(None, "list.whose-names")]),
        ("formula-without-value.xlsx", [(2, "list.formula-unsaved")]),
        ("chat-keycaps.txt", []),
    ],
)
def test_what_is_queried(name, doubts):
    found = read(name).doubts
    assert [(each.line, each.reason.id) for each in found] == doubts


def test_details_that_the_command_line_does_not_print():
    sections = [each.section for each in read("section-headings.csv").players]
    assert sections == ["Open", "Open", "Under 1600", "Under 1600", "Juniors"]
    national = [each.person.ratings["national"] for each in read("two-row-header.xlsx").players]
    assert national == [1900, 1650, 1400]
    assert "D2" in str(read("formula-without-value.xlsx").doubts[0])
    assert [each.label for each in read("entry-fee.csv").unused] == ["Entry fee"]


def test_a_wall_list_may_spell_its_ranks_out():
    first = [(x["rank"], x["federation"], x["club"]) for x in printed("rank-in-words.h9")[:2]]
    assert first == [("3d", "EN", "EN2"), ("1k", "GE", "GE3")]


def test_one_polish_name_is_enough_to_tell_the_encoding():
    assert printed("polish-cp1250.h9")[1]["name"] == "Gałązka Łukasz"
