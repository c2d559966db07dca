"""The three DBF files of format 2C."""

from dataclasses import replace

import pytest

from roundwise.formats.registry import writer_for, writers_for
from roundwise.formats.uschess.time_control import read_control
from roundwise.formats.uschess.writer import last_first
from roundwise.journal.changes import execute
from roundwise.journal.edits import with_round
from roundwise.journal.ratings.extra_games import AddExtraGame
from roundwise.journal.settings.setup import SetDetails
from roundwise.model.contest import contest_of
from roundwise.model.event import Details
from roundwise.model.people import Person
from roundwise.model.results import DRAWN, FIRST_WINS, Outcome, Result
from roundwise.simulation.plan import Plan
from roundwise.simulation.play import simulate
from roundwise.sports.presets import preset_for
from tests.support.cli import run
from tests.support.events import crosstable
from tests.support.files.dbf import assert_mirrored, cells, opened

CHART = "4w1 3b1 2w= / 5b1 6w1 1b= / 6w1 1w0 H / 1b0 5w+ 6b1 / 2w0 4b- A / 3b0 2b0 4w0"
DETAILS = Details(
    "Spring Open",
    "Saint Paul",
    first_day="2026-04-11",
    last_day="2026-04-12",
    extras={
        "uschess_affiliate": "A1234567",
        "uschess_state": "MN",
        "uschess_zip": "55101",
        "uschess_chief": "01234567",
    },
)


def ready(chart=CHART):
    people = [
        Person(n, f"Zoë Player{n}", 2000 - n if n < 6 else None, ids={"uschess": f"0000000{n}"})
        for n in range(1, 7)
    ]
    settings = preset_for("uschess").settings
    contest = crosstable(chart, people=people, settings=settings, rounds=3, system="uschess")
    return contest_of(execute(contest.event, SetDetails(DETAILS)))


def written(contest):
    return writer_for("uschess").write(contest)


def test_the_files_have_the_published_layout(tmp_path):
    report = written(ready())
    event, sections, players = opened(report.data, tmp_path)
    assert (report.missing, report.remarks) == ((), ())
    assert [each.header.recordlen for each in (event, sections, players)] == [415, 131, 63 + 7 * 3]
    assert {field.type for each in (event, sections, players) for field in each.fields} == {"C"}
    assert list(event.records[0].values()) == [
        *("2C", "Roundwise", "", "Spring Open", "1", "20260411", "20260412", "A1234567"),
        *("Saint Paul", "MN", "55101", "USA", "N", "01234567", "", ""),
    ]
    assert list(sections.records[0].values()) == [
        *("", "1", "Open", "D", "G/60;d5", "01234567", "", "S", "3", "6"),
        *("20260411", "20260412", "N", "N", "", "N"),
    ]
    assert list(players.records[5].values())[:7] == [
        "",
        "1",
        "6",
        "00000006",
        "PLAYER6, ZOE",
        "",
        "0",
    ]
    assert [cells(each) for each in players] == [
        *("W4W W3B D2W", "W5B W6W D1B", "W6W L1W H0"),
        *("L1B X0 W6B", "L2W F0 U0", "L3B L2B L4W"),
    ]


def _with_rating_result(contest, result):
    round_ = contest.round(3)
    match = round_.match_of(1)
    match = replace(match, games=(replace(match.games[0], rating_result=result),))
    return contest_of(
        with_round(contest, replace(round_, matches={**round_.matches, match.id: match}))
    )


def test_a_result_for_rating_replaces_that_of_the_standings(tmp_path):
    *_, players = opened(written(_with_rating_result(ready(), FIRST_WINS)).data, tmp_path)
    assert [each["D_RND03"] for each in players.records[:2]] == ["W2W", "L1B"]


def test_a_result_that_does_not_mirror_goes_unrated_and_is_pointed_out(tmp_path):
    report = written(_with_rating_result(ready(), Result((Outcome.LOSS, Outcome.DRAW))))
    assert_mirrored(opened(report.data, tmp_path)[2])
    assert [(each.place, each.round) for each in report.missing] == [("round", 3)]


def test_extra_games_are_a_section_of_their_own(tmp_path):
    contest = ready()
    section, guest = contest.section.id, Person(0, "Al Guest", 1500)
    games = AddExtraGame(section, 3, guest, DRAWN), AddExtraGame(section, 5, 3, FIRST_WINS)
    report = written(contest_of(execute(contest.event, *games)))
    _, sections, players = opened(report.data, tmp_path)
    assert [(each["S_SEC_NAME"], each["S_TOT_RNDS"]) for each in sections] == [
        ("Open", "3"),
        ("Extra games", "2"),
    ]
    assert [cells(each) for each in players.records[6:]] == ["D2W L3B U0", "D1B U0 U0", "U0 W1W U0"]
    said = [(each.reason.id, each.reason.values) for each in report.missing]
    assert said == [("uschess.no-id", {"name": "Al Guest"})]


def test_the_check_names_each_thing_and_its_place():
    contest = ready(CHART.replace("2w=", "2w?").replace("1b=", "1b?"))
    people = dict(contest.event.people)
    people[1] = replace(people[1], ids={"uschess": "123"})
    people[2] = replace(people[2], ids=people[3].ids)
    details = replace(DETAILS, city="", extras={**DETAILS.extras, "uschess_zip": ""})
    missing = written(contest_of(replace(contest.event, people=people, details=details))).missing
    assert [(each.place, each.field or each.round) for each in missing] == [
        ("settings", "details.city"),
        ("uschess", "uschess_zip"),
        ("round", 3),
        ("uschess", "id-1"),
        ("uschess", "id-2"),
    ]


def test_only_a_us_chess_event_is_offered_the_report():
    assert "uschess" in writers_for(ready())
    assert "uschess" not in writers_for(crosstable(CHART))


def test_convert_writes_the_zip_and_says_what_is_missing(tmp_path):
    source, target = tmp_path / "event.trf", tmp_path / "report.zip"
    source.write_bytes(
        writer_for("trf").write(contest_of(simulate(Plan(31, 5, system="uschess")))).data
    )
    ran = run("convert", source, target, "--to", "uschess")
    assert (ran.code, "Affiliate ID is missing." in ran.err) == (0, True)
    assert_mirrored(opened(target.read_bytes(), tmp_path / "unpacked")[2])
    assert run("convert", source, tmp_path / "report.dbf").code == 0
    for each in (tmp_path / "unpacked").iterdir():
        assert (tmp_path / each.name).read_bytes() == each.read_bytes()


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        *((each, ("G/25;d5", "D")) for each in ("G/25;d5", "G/25 d/5", "G25d5", "Game/25 d5")),
        *((each, ("G/90;+30", "R")) for each in ("G/90+30", "G/90 inc/30", "90+30")),
        ("40/90,SD/30;d5", ("40/90,SD/30;d5", "R")),
        ("60+5", ("G/60;+5", "D")),
        ("3+2", ("G/3;+2", "D")),
        ("3+0", ("G/3;+0", "")),
        ("4+10", ("G/4;+10", "")),
        ("G/5", None),
        ("an hour", None),
        ("", None),
    ],
)
def test_time_controls_take_the_stored_form(typed, expected):
    assert read_control(typed) == expected


@pytest.mark.parametrize(
    ("name", "surname", "expected"),
    [
        ("Ana de la Cruz", "de la Cruz", "DE LA CRUZ, ANA"),
        ("Li Wei", "Li", "LI, WEI"),
        ("Ken Lee, Jr.", "", "LEE, KEN JR."),
        ("O’Brien,Liam", "", "O'BRIEN, LIAM"),
    ],
)
def test_names_are_surname_first(name, surname, expected):
    assert last_first(Person(1, name, surname=surname)) == expected
