import csv
from io import BytesIO, StringIO
from random import Random
from zipfile import ZipFile

import pytest
from python_calamine import CalamineWorkbook

from roundwise.formats.registry import writer_for, writers_for
from roundwise.journal.changes import execute
from roundwise.journal.players.roster import AddPlayers, Entry
from roundwise.journal.rounds.pairing import PairRound
from roundwise.journal.rounds.publishing import PublishRound
from roundwise.journal.settings.setup import AddSection
from roundwise.model.contest import contest_of
from roundwise.model.event import Settings
from roundwise.model.people import Person
from tests.support.cli import run
from tests.support.events import crosstable
from tests.support.random_commands import entered

PEOPLE = [
    Person(1, "=1+1", 2100, title="FM", ids={"fide": "1503014"}),
    Person(2, 'Åkesson, "Bo" \\', 1900, club="@club"),
    Person(3, "李 明"),
]
CONTEST = crosstable("2w1 U 3b? / 1b0 3w+ U / H 2b- 1w?", people=PEOPLE)


def written(extension, contest=CONTEST):
    return writer_for(extension).write(contest).data


def test_csv_holds_the_standings_and_every_round_and_no_formula():
    first, second, _ = csv.DictReader(StringIO(written(".csv").decode("utf-8-sig")))
    by_number = {row["no"]: row for row in (first, second)}
    assert [by_number["1"][key] for key in ("name", "PTS", "r1 opponent", "r1 colour")] == [
        "'=1+1",
        "2",
        "2",
        "White",
    ]
    assert [by_number["2"][key] for key in ("club", "r2 colour", "r3 opponent")] == [
        "'@club",
        "forfeit",
        "Bye",
    ]
    assert by_number["1"]["r3 points"] == ""


def test_a_page_downloads_readable_headings_and_programs_keep_the_codes(site, client):
    url = site.add(crosstable("2w1 / 1b0", ranking=("PTS", "BH/C1")).event)
    api = "/api/v1/events/{}/groups/{}/".format(*url.split("/")[2:4])
    ours, theirs = (
        list(csv.reader(StringIO(client.get(each + "files/csv").content.decode("utf-8-sig"))))
        for each in (url, api)
    )
    assert (ours[0][1], ours[0][8]) == ("Starting number", "Points")
    assert ours[0][9].startswith("Buchholz")
    assert (theirs[0][1], theirs[0][8:10]) == ("no", ["PTS", "BH/C1"])
    assert ours[1:] == theirs[1:]


def test_excel_keeps_text_as_text_and_figures_as_numbers():
    data = written(".xlsx")
    book = CalamineWorkbook.from_filelike(BytesIO(data))
    places, games = (book.get_sheet_by_name(name).to_python() for name in ("Standings", "Games"))
    assert places[0][:3] == ["Place", "Starting number", "Name"]
    assert places[0][-1] == "Round 3 points"
    assert places[1][:4] == [1, 1, "=1+1", 2100]
    assert (places[3][2], places[3][8]) == ("李 明", 0.5)
    assert games[1] == [1, 1, 1, "=1+1", "1–0", PEOPLE[1].name]
    with ZipFile(BytesIO(data)) as parts:
        assert not any(b"<f>" in parts.read(name) for name in parts.namelist())


def test_sections_get_sheet_names_that_excel_accepts():
    event = CONTEST.event
    for name in ("A/B [open]: 'who?' " * 3 + "1", "a/b [open]: 'who?' " * 3 + "2"):
        event = execute(event, AddSection(Settings(name), CONTEST.rules))
        event = execute(event, AddPlayers(event.sections[-1].id, (Entry(Person(0, name)),)))
    book = CalamineWorkbook.from_filelike(BytesIO(written(".xlsx", contest_of(event))))
    assert len(book.sheet_names) == 6


def test_pgn_has_the_seven_tags_in_order_and_leaves_out_what_was_not_played():
    first, second = written(".pgn").decode().split("\n\n1-0\n\n")
    assert first.splitlines() == [
        '[Event "Test event"]',
        '[Site "?"]',
        '[Date "????.??.??"]',
        '[Round "1.1"]',
        '[White "=1+1"]',
        r'[Black "Åkesson, \"Bo\" \\"]',
        '[Result "1-0"]',
        '[WhiteElo "2100"]',
        '[WhiteTitle "FM"]',
        '[WhiteFideId "1503014"]',
        '[BlackElo "1900"]',
    ]
    assert '[Round "3.1"]\n[White "李 明"]' in second
    assert second.endswith("]\n\n*\n\n")


def test_pgn_names_white_first_on_every_board_of_a_team_match():
    event = entered("chess-team-swiss", 2, Random(1))
    group = contest_of(event).group.id
    contest = contest_of(execute(event, PairRound(group, 1), PublishRound(group, 1, True)))
    (match,) = contest.round(1).matches.values()
    board_two = written(".pgn", contest).decode().split("\n\n*\n\n")[1]
    assert f'[White "{contest.members(match.sides[1])[1].name}"]' in board_two
    assert f'[WhiteTeam "{contest.name(match.sides[1])}"]' in board_two


@pytest.mark.parametrize("preset", ["go-mcmahon", "football-league"])
def test_pgn_is_offered_for_chess_only(preset):
    offered = writers_for(contest_of(entered(preset, 2, Random(1))))
    assert {"csv", "xlsx", "pgn"} & offered.keys() == {"csv", "xlsx"}


def test_convert_writes_the_static_site(tmp_path):
    source, target = tmp_path / "event.trf", tmp_path / "site.zip"
    source.write_bytes(written(".trf"))
    assert run("convert", source, target).code == 0
    with ZipFile(target) as files:
        assert "李 明" in files.read("index.html").decode()
