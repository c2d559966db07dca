"""A slice of the long comparison in ``benchmarks/dutch_compare.py``, and recorded events."""

import pytest

from roundwise.pairing.dutch.system import Dutch
from roundwise.pairing.system import Pairing, Request
from tests.pairing.dutch import comparison
from tests.support import gacrux
from tests.support.data import reference


@pytest.mark.parametrize("seed", range(40))
def test_each_program_pairs_the_others_generated_event_the_same_way(seed):
    case = comparison.case(seed, most_players=30)
    trf = comparison.generated(case)
    assert comparison.disputed_by_gacrux(case, trf) == []
    assert comparison.disputed_by_roundwise(comparison.read(trf)) == []


@pytest.mark.parametrize("name", ["open-300.trf", "open-1000.trf"])
def test_a_large_recorded_event_is_paired_the_same_down_to_the_board_order(name):
    contest = comparison.read(reference(f"dutch/{name}").read_bytes())
    for number in range(1, 10):
        pairing = Dutch().pair(contest, Request.of(contest, number))
        assert pairing == Pairing.recorded(contest, number)


@pytest.mark.parametrize(
    ("name", "number"),
    [("swiss-gros-2010", 5), ("swiss-lichess-112", 20), ("swiss-kilkenny-2011", 4)],
)
def test_a_real_event_is_paired_as_gacrux_pairs_it(name, number):
    path = reference(f"trf/{name}.trf")
    contest = comparison.read(path.read_bytes())
    pairing = Dutch().pair(contest, Request.of(contest, number))
    pairs = [(each.first, each.second) for each in pairing.boards]
    numbers = {None: 0} | {each.id: each.number for each in contest.entrants}
    ours = {(numbers[a], numbers[b]) for a, b in [*pairs, *((who, None) for who in pairing.byes)]}
    assert ours == gacrux.pair(path, number)
