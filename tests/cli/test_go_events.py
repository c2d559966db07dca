import pytest

from tests.support.cli import pairs_in, run
from tests.support.data import reference
from tests.support.go import opened


@pytest.mark.parametrize("system", ["global", "mcmahon"])
def test_a_generated_event_passes_its_own_check(system, tmp_path):
    file = tmp_path / "event.xml"
    made = run("generate", "--players", 60, "--rounds", 4, "--system", system, "-o", file)
    assert made.code == 0
    assert run("check", file).code == 0


def test_the_commands_work_on_a_real_file():
    file = reference("go/balma-2019.xml")
    pairs = pairs_in(run("pair", file, "--round", 2, "--format", "pairs").out)
    assert len(pairs) == len(opened(file.read_bytes()).round(2).matches)
    assert "MMS" in run("pair", file, "--round", 2).out
    assert "Why against" in run("explain", file, "--round", 2, "--player", pairs[0][0]).out
    assert (
        run("players", file, "--format", "csv")
        .out.splitlines()[1]
        .startswith("1,Guziv Sedélo,1907,,2k,FR,31To")
    )


def test_a_team_file_ranks_teams_or_players_by_the_codes_asked_for():
    file = reference("go/egc-2013-teams.xml")
    lines = [
        len(run("standings", file, "--tiebreaks", codes, "--format", "csv").out.splitlines())
        for codes in ("TEAMP,BDW", "MMS,SOS")
    ]
    assert lines == [1 + 35, 1 + 105]
