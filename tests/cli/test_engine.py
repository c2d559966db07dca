from fractions import Fraction
from functools import partial

import pytest

from roundwise import __version__
from roundwise.cli.engine import main
from tests.support import gacrux
from tests.support.cli import pairs_in, run
from tests.support.files.trf import FOUR, contest_from, player_line, real, trf

engine = partial(run, program=main)


@pytest.fixture
def event(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = tmp_path / "events" / "open.trf"
    path.parent.mkdir()
    path.write_bytes(real("swiss-gros-2010"))
    return path


def test_the_pairing_is_the_one_in_javafos_manual(event):
    pairs = pairs_in(engine(event, "-p").out)
    assert (len(pairs), pairs[:2], pairs[-1]) == (25, [(1, 2), (3, 4)], (47, 0))
    assert set(pairs) == gacrux.pair(event)


def test_a_bare_output_name_goes_where_each_engine_puts_it(event, tmp_path):
    assert engine("--dutch", event, "-p", "bbp.txt") == (0, "", "")
    assert engine(event, "-p", "javafo.txt") == (0, "", "")
    assert event.with_name("bbp.txt").read_text() == (tmp_path / "javafo.txt").read_text()


def test_the_checklist_has_each_players_card(event):
    engine("--dutch", event, "-p", "-l")
    first = event.with_suffix(".list").read_text().splitlines()[2].split()
    assert first[:3] + first[-5:] == ["1", "4", "WBWB", "2W", "26", "13", "8", "4"]


def test_a_check_lists_the_rounds_and_exits_with_0_even_on_a_difference(event):
    ran = engine("--dutch", event, "-c")
    assert (ran.code, ran.out.count("open: Round #")) == (0, 4)
    assert engine(event, "-c", 1).out == "open: Round #1\n"
    assert "4 -  17" in engine(event, "-c", 2).out


def test_b_accelerates_as_in_the_rulebooks_example(event):
    event.write_bytes(trf(*map(player_line, range(1, 11)), "XXR 9", "XXC white1"))
    assert pairs_in(engine(event, "-b", "-p").out) == [(1, 4), (5, 2), (3, 6), (7, 9), (10, 8)]


def test_players_seeded_by_line_keep_the_files_numbers(event):
    event.write_bytes(trf(*map(player_line, (4, 3, 2, 1)), "XXR 3", "XXC rank white1"))
    assert pairs_in(engine(event, "-p").out) == [(4, 2), (1, 3)]


@pytest.mark.parametrize(
    ("lines", "arguments", "code"),
    [
        ([*FOUR, "XXR 3", "XXP 1 4"], ["-p", "out.txt"], 1),
        (FOUR, ["-p", "out.txt"], 3),
        ([*FOUR[:3], "XXR 3"], ["-p", "out.txt"], 3),
        (FOUR, ["-x"], 3),
        (FOUR, ["-p", "-c"], 3),
        ([*FOUR, "XXR 3"], ["--burstein", "-p"], 3),
        ([*FOUR, "XXR 201"], ["-p", "out.txt"], 4),
        ([*FOUR, "XXR 3"], ["-p", "nowhere/out.txt"], 5),
    ],
)
def test_failures_have_bbppairings_codes_and_leave_no_output(
    event, tmp_path, lines, arguments, code
):
    event.write_bytes(trf(*lines))
    ran = engine(event, *arguments)
    assert (ran.code, ran.out, bool(ran.err)) == (code, "", True)
    assert not (tmp_path / "out.txt").exists()


def test_r_prints_the_version():
    assert engine("-r") == (0, f"Roundwise {__version__}\n", "")


@pytest.mark.parametrize(
    ("dialect", "settings"),
    [(["--dutch"], "PointsForPAB=0.5\nForfeitRate=2"), ([], "PABPoints = .5\nForfeitRate=500")],
)
def test_the_generator_follows_either_configuration_and_its_seed(
    event, tmp_path, dialect, settings
):
    (tmp_path / "rtg.cfg").write_text(f"# A test\nPlayersNumber=21\nRoundsNumber=4\n{settings}\n")
    for name in ("a.trf", "b.trf"):
        assert engine(*dialect, "-g", "rtg.cfg", "-o", name, "-s", 7).code == 0
    data = (tmp_path / "a.trf").read_bytes()
    contest = contest_from(data)
    assert data == (tmp_path / "b.trf").read_bytes()
    assert (len(contest.entrants), contest.rules.scoring.allocated_bye) == (21, Fraction(1, 2))
    forfeits = sum(line.forfeited for card in contest.cards.values() for line in card)
    assert 20 < forfeits < 60
    assert gacrux.differences(data) == {}


def test_a_wrong_setting_is_named_with_its_line(event, tmp_path):
    (tmp_path / "rtg.cfg").write_text("PlayersNumber=20\nColour=red\n")
    ran = engine("-g", "rtg.cfg", "-o", "a.trf")
    assert (ran.code, "rtg.cfg: line 2: “Colour”" in ran.err) == (3, True)


def test_a_model_gives_its_players_and_rounds(event, tmp_path):
    assert engine("--dutch", event, "-g", "-o", "like.trf", "-s", 1).code == 0
    contest = contest_from((tmp_path / "like.trf").read_bytes())
    assert (len(contest.entrants), len(contest.rounds), contest.rating(1)) == (52, 9, 2527)
