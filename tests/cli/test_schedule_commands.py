import pytest

from tests.support.cli import pairs_in, run


def generated(tmp_path, system, players, rounds=1, *more):
    path = tmp_path / "event.trf"
    sizes = ("--players", players, "--rounds", rounds)
    assert run("generate", *sizes, "--system", system, "-o", path, *more).code == 0
    return path


@pytest.mark.parametrize("system", ["round-robin", "knockout", "double-elimination"])
@pytest.mark.parametrize(("players", "seed"), [(2, 1), (3, 2), (7, 3), (13, 4)])
def test_a_generated_event_passes_the_check(tmp_path, system, players, seed):
    checked = run("check", generated(tmp_path, system, players, 14, "--seed", seed))
    assert (checked.code, "agree" in checked.out) == (0, True)


@pytest.mark.parametrize("system", ["round-robin", "knockout", "double-elimination"])
def test_teams_play_every_schedule(tmp_path, system):
    path = generated(tmp_path, system, 6, 5, "--boards", 4)
    assert run("check", path).code == 0


def test_any_round_of_a_round_robin_can_be_paired_ahead(tmp_path):
    path = generated(tmp_path, "round-robin", 5, 10, "--played", 0)
    assert pairs_in(run("pair", path, "--round", 4, "--format", "pairs").out) == [
        (4, 2),
        (5, 1),
        (3, 0),
    ]


def test_a_field_is_paired_as_a_knockout_and_explained(tmp_path):
    path = generated(tmp_path, "round-robin", 6, 5, "--played", 0)
    paired = run("pair", path, "--system", "knockout", "--format", "pairs")
    assert pairs_in(paired.out) == [(4, 5), (3, 6), (1, 0), (2, 0)]
    told = run("explain", generated(tmp_path, "knockout", 6), "--round", 1, "--player", 1)
    assert "There is no seed 8" in told.out
