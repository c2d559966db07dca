"""The matching of kinds, and the narrowing of its answer, against independent methods."""

import random
from itertools import combinations

from roundwise.pairing.matching.bitset import mask_of, span
from roundwise.pairing.matching.choices import Choices
from roundwise.pairing.matching.kinds import cheapest_by_kinds
from roundwise.pairing.matching.layers import Layer
from roundwise.pairing.matching.weighted import cheapest_matching


def rows_of(size, edges):
    return [mask_of(sum(edge) - v for edge in edges if v in edge) for v in range(size)]


def random_kinds(chance, size):
    """Each vertex's kind, the kinds as bit sets, and their costs."""
    count, dearest = chance.randint(1, size), chance.choice([1, 3, 40])
    kind = [chance.randrange(count) for _ in range(size)]
    costs = [[0] * count for _ in range(count)]
    for a in range(count):
        for b in range(a + 1):
            costs[a][b] = costs[b][a] = chance.randint(-dearest, dearest)
    return kind, [mask_of(v for v in range(size) if kind[v] == k) for k in range(count)], costs


def random_surcharges(chance, size):
    density = chance.choice([4 / size, 0.5, 0.9])
    pairs = (pair for pair in combinations(range(size), 2) if chance.random() < density)
    surcharges = {pair: chance.choice([0, 0, 0, 2]) for pair in pairs}
    return surcharges, [
        Layer(extra, rows_of(size, [pair for pair in surcharges if surcharges[pair] == extra]))
        for extra in (0, 2)
    ]


def test_matching_by_kinds_costs_the_same_as_matching_edge_by_edge():
    chance = random.Random(1)
    for _ in range(400):
        size = 2 * chance.randint(1, 14)
        surcharges, layers = random_surcharges(chance, size)
        kind, kinds, table = random_kinds(chance, size)
        cost = {(a, b): extra + table[kind[a]][kind[b]] for (a, b), extra in surcharges.items()}
        expected = cheapest_matching(size, [(*pair, each) for pair, each in cost.items()])
        found = cheapest_by_kinds(layers, kinds, table)
        assert bool(found) == bool(expected)
        if found:
            pairs = [(a, b) for a, b in found.mates.items() if a < b]
            assert sorted(sum(pairs, ())) == list(range(size))
            assert sum(map(cost.get, pairs)) == sum(map(cost.get, expected.pairs))


def perfect_matchings(vertices, edges):
    if not vertices:
        yield {}
    for other in vertices[1:]:
        if (vertices[0], other) in edges:
            for mates in perfect_matchings([v for v in vertices[1:] if v != other], edges):
                yield {vertices[0]: other, other: vertices[0], **mates}


def cheapest(matchings, cost):
    totals = [sum(cost(a, b) for a, b in mates.items() if a < b) for mates in matchings]
    least = min(totals, default=0)
    return [mates for mates, total in zip(matchings, totals, strict=True) if total == least]


def narrow_both_ways(chance):
    size = 2 * chance.randint(2, 5)
    surcharges, layers = random_surcharges(chance, size)
    listed = list(perfect_matchings(list(range(size)), surcharges))
    listed = cheapest(listed, lambda a, b: surcharges[a, b])
    choices = Choices.least_surcharged(layers, span(0, size))
    assert bool(choices) == bool(listed)
    if not choices:
        return
    kind, kinds, table = random_kinds(chance, size)
    choices.keep_cheapest(kinds, lambda a, b: table[kind[a]][kind[b]])
    listed = cheapest(listed, lambda a, b: table[kind[a]][kind[b]])
    vertex, among = chance.randrange(size), chance.getrandbits(size)
    obliging = [mates for mates in listed if among >> mates[vertex] & 1]
    assert choices.insist(vertex, among) == bool(obliging)
    listed = obliging or listed
    for vertex in chance.sample(range(size), size):
        if choices.vertices >> vertex & 1:
            first = min(mates[vertex] for mates in listed)
            assert choices.take_first(vertex) == first
            listed = [mates for mates in listed if mates[vertex] == first]


def test_narrowing_the_described_set_is_like_filtering_a_list_of_all_matchings():
    chance = random.Random(2)
    for _ in range(1000):
        narrow_both_ways(chance)
