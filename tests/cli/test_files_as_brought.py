"""Event files there and back, and as other programs leave them."""

import csv
import io
import re
from dataclasses import replace

import pytest

from roundwise.cli import engine
from roundwise.formats.registry import writer_for
from roundwise.model.contest import contest_of
from roundwise.simulation.plan import Plan
from roundwise.simulation.play import simulate
from tests.support.cli import pairs_in, run
from tests.support.data import reference


def rows(*arguments):
    ran = run(*arguments, "--format", "csv")
    assert ran.code == 0, ran.err
    return list(csv.DictReader(io.StringIO(ran.out)))


@pytest.mark.parametrize(
    ("system", "extension", "more"),
    [
        ("mcmahon", "xml", "--players 23 --seed 2"),
        ("mcmahon", "trf", "--players 41 --seed 4"),
        ("global", "xml", "--players 41 --seed 4"),
        ("knockout", "trf", "--players 23 --seed 2 --boards 4"),
        ("double-elimination", "trf", "--players 16 --seed 1 --boards 2"),
    ],
)
def test_a_generated_file_passes_its_own_check_without_a_remark(tmp_path, system, extension, more):
    file = tmp_path / f"event.{extension}"
    assert run("generate", "--rounds", 5, "--system", system, *more.split(), "-o", file).code == 0
    checked = run("check", file)
    assert (checked.code, checked.err) == (0, "")


def test_an_americano_is_printed_with_all_four_players_of_each_game(tmp_path):
    file = tmp_path / "padel.roundwise"
    run("generate", "--players", 8, "--rounds", 3, "--system", "americano", "-o", file)
    games = pairs_in(run("pair", file, "--round", 1, "--format", "pairs").out)
    assert len(set(games[0])) == 4
    assert all(len(game) == 4 or game[1] == 0 for game in games)
    assert run("check", file).code == 0


def test_a_game_that_both_won_survives_a_trf_with_its_points(tmp_path):
    source, target = reference("go/iberoamerican-2020.xml"), tmp_path / "event.trf"
    assert "written as two byes" in run("convert", source, target).err
    wins = {row["no"]: row["PTS"] for row in rows("standings", target, "--tiebreaks", "PTS")}
    assert wins == {
        row["no"]: row["PTS"] for row in rows("standings", source, "--tiebreaks", "PTS")
    }


def with_tabs(line):
    stops = (line[start : start + 8] for start in range(0, len(line), 8))
    return "".join(each.rstrip() + "\t" if each[6:] == "  " else each for each in stops)


@pytest.mark.parametrize(
    "altered", [with_tabs, "   {}".format, lambda line: line.replace("  ", "\xa0 ")]
)
def test_a_trf_that_went_through_an_editor_or_a_mail_gives_the_same_standings(tmp_path, altered):
    source, file = reference("trf/swiss-madrid-2018.trf"), tmp_path / "event.trf"
    file.write_text("\n".join(map(altered, source.read_text("utf-8").splitlines())), "utf-8")
    assert rows("standings", file) == rows("standings", source)


def test_a_team_file_cut_before_its_teams_is_not_taken_for_an_individual_event(tmp_path):
    file = tmp_path / "event.trf"
    file.write_bytes(
        re.split(rb"\n(?:013|310)", reference("trf/tec-team-swiss.trf").read_bytes())[0]
    )
    ran = run("standings", file)
    assert (ran.code, ran.out) == (2, "")
    assert re.search(r"line \d+: .*no team is listed", ran.err)


def test_a_trf_cut_inside_its_first_player_is_refused(tmp_path):
    data, file = reference("trf/swiss-gros-2010.trf").read_bytes(), tmp_path / "event.trf"
    file.write_bytes(data[: data.index(b"\n001") + 60])
    assert run("players", file).code == 2


def test_a_wall_list_cut_in_its_first_line_or_its_last_pin_is_refused(tmp_path):
    data, file = reference("go/kpmc-2019.h9").read_bytes().rstrip(), tmp_path / "event.h9"
    for cut in (data.index(b"xxxx") + 4, data.rindex(b"|") + 5):
        file.write_bytes(data[:cut])
        assert "ends in the middle" in run("players", file).err


def test_converting_says_when_opengotha_lacks_the_pairing_system(tmp_path):
    ran = run("convert", reference("trf/tec-round-robin.trf"), tmp_path / "event.xml")
    assert "no system “round-robin”" in ran.err


def test_a_round_that_the_event_lacks_is_refused_with_the_name_of_the_file():
    ran = run("pair", reference("trf/tec-swiss.trf"), "--round", 9)
    assert ran.code == 2
    assert "tec-swiss.trf: The event has 5 rounds" in ran.err


def test_the_members_of_teams_can_be_listed():
    members = rows("players", reference("go/egc-2013-teams.xml"), "--members")
    assert (len(members), len({each["team"] for each in members})) == (105, 35)


def test_the_engine_pairs_teams_by_the_team_swiss(tmp_path):
    file = tmp_path / "teams.trf"
    run("generate", "--players", 14, "--rounds", 6, "--boards", 4, "-o", file)
    lines = run(file, "-c", program=engine.main).out.splitlines()
    assert lines == [f"teams: Round #{number}" for number in range(1, 7)]


def test_a_line_break_in_a_name_adds_no_line_to_any_text_file_or_table(tmp_path):
    event = simulate(Plan(8, 2, system="mcmahon"))

    def named(name):
        people = {**event.people, 1: replace(event.people[1], name=name, surname="")}
        return contest_of(replace(event, people=people, details=replace(event.details, name=name)))

    for key in ("trf", "trf16", "egd", "opengotha", "ffg", "aga", "pgn"):
        broken, plain = (writer_for(key).write(named(x)).data for x in ("Paz\nAna", "Paz Ana"))
        assert broken.count(b"\n") == plain.count(b"\n"), key
    file = tmp_path / "event.roundwise"
    file.write_bytes(writer_for("roundwise").write(named("Paz\n\x1b[2JAna")).data)
    table = run("players", file).out
    assert (table.count("\n"), "\x1b" in table) == (9, False)
