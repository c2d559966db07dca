import random
from itertools import combinations

import networkx
import pytest

from roundwise.pairing.matching.bitset import mask_of, members, span
from roundwise.pairing.matching.cardinality import maximise
from roundwise.pairing.matching.weighted import cheapest_matching


def random_edges(chance, size):
    density = chance.choice([2 / size, 4 / size, 0.5, 1])
    return [pair for pair in combinations(range(size), 2) if chance.random() < density]


def cheapest_by_networkx(size, costs):
    graph = networkx.Graph()
    graph.add_weighted_edges_from((*pair, -cost) for pair, cost in costs.items())
    pairs = networkx.max_weight_matching(graph, maxcardinality=True)
    return sum(costs[min(pair), max(pair)] for pair in pairs) if 2 * len(pairs) == size else None


@pytest.mark.parametrize("dearest", [2, 30, 10**60])
def test_the_cheapest_matching_costs_what_networkx_finds_and_its_duals_prove_it(dearest):
    chance = random.Random(dearest)
    for _ in range(120):
        size = 2 * chance.randint(1, 11)
        costs = {pair: chance.randint(-dearest, dearest) for pair in random_edges(chance, size)}
        optimum = cheapest_matching(size, [(*pair, cost) for pair, cost in costs.items()])
        total = optimum and sum(costs[pair] for pair in optimum.pairs)
        assert total == cheapest_by_networkx(size, costs)
        if optimum:
            assert all(optimum.slack(*pair, cost) >= 0 for pair, cost in costs.items())
            assert all(optimum.slack(*pair, costs[pair]) == 0 for pair in optimum.pairs)


def test_a_largest_matching_comes_with_the_obstruction_that_proves_it():
    chance = random.Random(1)
    for _ in range(600):
        size = chance.randint(2, 40)
        rows = [0] * size
        for first, second in random_edges(chance, size):
            rows[first] |= 1 << second
            rows[second] |= 1 << first
        mates = {}
        islands, barrier = maximise(rows, span(0, size), mates)
        assert all(mates[b] == a and rows[a] >> b & 1 for a, b in mates.items())
        assert size - len(mates) == len(islands) - barrier.bit_count()
        assert sum(islands) + barrier == mask_of(v for m in [*islands, barrier] for v in members(m))
        for island in islands:
            assert island.bit_count() % 2
            assert not any(rows[vertex] & ~(island | barrier) for vertex in members(island))
