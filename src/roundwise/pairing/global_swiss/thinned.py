"""The cheapest perfect matching of the whole field, without building the whole graph.

A few promising edges are matched first. The duals of that matching price every edge that was left
out, and those that could improve it are added. When none can, the duals prove it the cheapest.
"""

from collections.abc import Iterable, Iterator
from operator import add, sub

from roundwise.pairing.global_swiss.costs import Costs
from roundwise.pairing.matching.weighted import Edge, Optimum, cheapest_matching

_FIRST_EDGES = 11
_NEW_EDGES = 8
_FIRST_FLOATERS = 6
_MOST_KEPT = 1_500_000
"""Costs that are remembered between passes, which bounds the memory."""


def cheapest_games(costs: Costs, legal: Iterable[Edge], forced: Edge | None = None) -> list[Edge]:
    """``legal`` is any perfect matching of the graph. It holds the ``forced`` edge, if any."""
    return _Search(costs, forced or ()).run(legal)


class _Search:
    def __init__(self, costs: Costs, forced: tuple[int, ...]) -> None:
        self.costs, self.forced = costs, forced
        self.size = len(costs.players)
        self.edges: dict[Edge, int] = {}
        self._rows: dict[tuple[int, int], list[int]] = {}
        self._kept = 0

    def run(self, legal: Iterable[Edge]) -> list[Edge]:
        afresh = self.costs.leanings()
        self._add(self._promising(afresh))
        self.edges |= {_edge(*pair): self._cost(*pair) for pair in legal}
        optimum = self._matched(afresh, [])
        while added := self._add(self._improving(optimum)):
            # Duals that were far out mislead the solver more than they help it.
            start = afresh if added > 2 * self.size else self._feasible_duals(optimum)
            optimum = self._matched(start, optimum.pairs)
        return optimum.pairs

    def _matched(self, start: list[int], likely: list[Edge]) -> Optimum:
        """Taking an amount off all of a vertex's edges changes no choice, but saves the search."""
        edges = dict.fromkeys(likely, 0) | self.edges
        # The solver doubles its duals, so with halved costs they are in the costs' own unit.
        halved = ((a, b, (cost - start[a] - start[b]) // 2) for (a, b), cost in edges.items())
        found = cheapest_matching(self.size, halved)
        assert found
        return Optimum(found.mates, list(map(add, found.duals, start)), found.blossoms)

    def _feasible_duals(self, optimum: Optimum) -> list[int]:
        """Even duals without blossoms, lowered until the new edges allow them."""
        pairs = zip(optimum.duals, optimum.blossoms, strict=True)
        duals = [(dual - sum(around.values())) // 2 * 2 for dual, around in pairs]
        for (first, second), cost in self.edges.items():
            duals[first] = min(duals[first], cost - duals[second])
        return duals

    def _add(self, edges: Iterable[Edge]) -> int:
        before = len(self.edges)
        for vertex, other in edges:
            cost = self._cost(vertex, other)
            if cost < self.costs.never and vertex not in self.forced and other not in self.forced:
                self.edges[_edge(vertex, other)] = cost
        return len(self.edges) - before

    def _cost(self, vertex: int, other: int) -> int:
        group = self.costs.group_of[other]
        return self._row(vertex, group)[other - self.costs.spans[group].start]

    def _row(self, vertex: int, group: int) -> list[int]:
        row = self._rows.get((vertex, group))
        if row is None:
            if self._kept > _MOST_KEPT:
                self._rows, self._kept = {}, 0
            row = self._rows[vertex, group] = self.costs.row(vertex, group)
            self._kept += len(row)
        return row

    def _promising(self, duals: list[int]) -> Iterator[Edge]:
        """Everybody's cheapest opponents at home, and the likeliest floats between neighbours."""
        costs = self.costs
        for group, span in enumerate(costs.spans):
            worth, seekers = duals[span.start : span.stop], dict.fromkeys(span, _FIRST_EDGES)
            if group:
                floaters = _least(
                    costs.tolls(group - 1, False), costs.spans[group - 1], _FIRST_FLOATERS
                )
                seekers |= dict.fromkeys(floaters, _FIRST_FLOATERS)
            for vertex, count in seekers.items():
                row = self._row(vertex, group)
                for other in _least(list(map(sub, row, worth)) if any(worth) else row, span, count):
                    yield vertex, other

    def _improving(self, optimum: Optimum) -> Iterator[Edge]:
        """For each vertex, a few edges whose slack is negative, if it has any."""
        costs, prices = self.costs, _Prices(self.costs, optimum, self.forced)
        for vertex in prices.tour():
            dual, found = optimum.duals[vertex], []
            for group in prices.within_reach(vertex):
                span = costs.spans[group]
                row, worth = self._row(vertex, group), prices.worth[span.start : span.stop]
                if min(map(sub, row, worth)) < dual:
                    reduced = zip(map(sub, row, worth), span, row, strict=True)
                    found += [each for each in reduced if each[0] < dual and each[2] < costs.never]
            for _, other, _ in sorted(found)[:_NEW_EDGES]:
                yield vertex, other


class _Prices:
    """What each vertex is worth as an opponent of the vertex that a tour has reached.

    That is its dual, less twice the duals of the blossoms around both. The tour enters and leaves
    each blossom once.
    """

    def __init__(self, costs: Costs, optimum: Optimum, forced: tuple[int, ...]) -> None:
        self.costs, self.optimum, self.forced = costs, optimum, forced
        self.worth = list(optimum.duals)
        for vertex in forced:
            self.worth[vertex] = min(optimum.duals) - max(optimum.duals) - costs.never
        self._highest = max(self.worth)
        self._best: dict[tuple[int, bool], int] = {}
        self._inside: dict[int, list[int]] = {}
        for vertex, around in enumerate(optimum.blossoms):
            for blossom in around:
                self._inside.setdefault(blossom, []).append(vertex)

    def tour(self) -> Iterator[int]:
        blossoms, here = self.optimum.blossoms, dict[int, int]()
        for vertex in sorted(range(len(blossoms)), key=lambda each: max(blossoms[each], default=0)):
            there = blossoms[vertex]
            if there is not here:
                for blossom in here.keys() - there.keys():
                    self._shift(blossom, 2 * here[blossom])
                for blossom in there.keys() - here.keys():
                    self._shift(blossom, -2 * there[blossom])
                here = there
            if vertex not in self.forced:
                yield vertex

    def _shift(self, blossom: int, amount: int) -> None:
        inside, worth, group_of = self._inside[blossom], self.worth, self.costs.group_of
        for vertex in inside:
            worth[vertex] += amount
        for group in range(group_of[inside[0]], group_of[inside[-1]] + 1):
            self._best.pop((group, True), None)
            self._best.pop((group, False), None)

    def within_reach(self, vertex: int) -> Iterator[int]:
        """The groups in which the gap and the floats alone do not rule out a better edge."""
        costs, dual = self.costs, self.optimum.duals[vertex]
        own = costs.group_of[vertex]
        yield own
        for groups in (range(own + 1, len(costs.spans)), range(own - 1, -1, -1)):
            for group in groups:
                spare = dual - costs.fare(vertex, group)
                if spare + self._highest <= 0:
                    break
                if spare + self._best_in(group, group > own) > 0:
                    yield group

    def _best_in(self, group: int, from_above: bool) -> int:
        if (group, from_above) not in self._best:
            span, tolls = self.costs.spans[group], self.costs.tolls(group, from_above)
            self._best[group, from_above] = max(map(sub, self.worth[span.start : span.stop], tolls))
        return self._best[group, from_above]


def _edge(vertex: int, other: int) -> Edge:
    return (vertex, other) if vertex < other else (other, vertex)


def _least(values: list[int], span: range, count: int) -> list[int]:
    places = sorted(range(len(values)), key=values.__getitem__)[:count]
    return [span.start + place for place in places]
