"""A set of perfect matchings that is narrowed, one preference at a time, until one is left.

The set is described and never listed: it is every perfect matching of ``rows`` that leaves each
of ``odd_sets`` by exactly one edge. The cheapest matchings under any costs have this form, and
one member, ``mates``, is always at hand.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from roundwise.pairing.matching.bitset import before, lowest, mask_of, members
from roundwise.pairing.matching.cardinality import Mates, Tree, join, maximise
from roundwise.pairing.matching.kinds import Rows, cheapest_by_kinds
from roundwise.pairing.matching.layers import Layers

Edge = tuple[int, int]


class Choices:
    def __init__(self, rows: Rows, vertices: int, odd_sets: list[int], mates: Mates) -> None:
        self.rows, self.vertices, self.odd_sets, self.mates = rows, vertices, odd_sets, mates

    @classmethod
    def least_surcharged(cls, layers: Layers, vertices: int) -> Choices | None:
        """The matchings with the least surcharge, if there is any matching."""
        found = cheapest_by_kinds(layers, [vertices], [[0]])
        return found and cls(found.tight, vertices, found.odd_sets, found.mates)

    def copy(self) -> Choices:
        return Choices(self.rows.copy(), self.vertices, self.odd_sets, self.mates.copy())

    def keep_cheapest(self, kinds: Sequence[int], cost: Callable[[int, int], int]) -> None:
        """Keep the cheapest members. ``kinds`` are bit sets that divide the vertices.

        ``cost`` is asked about one vertex of each kind, the lower-numbered first, and may be
        given the same vertex twice. If there are no odd sets, ``mates`` need not be filled yet.
        """
        parts = [(kind & self.vertices, lowest(kind), 0) for kind in kinds if kind & self.vertices]
        table = {(a, b): cost(a, b) for _, a, _ in parts for _, b, _ in parts if a <= b}
        # Leaving an odd set more than once must cost more than any matching can save by it.
        spread = max(table.values(), default=0) - min(table.values(), default=0)
        toll = spread * self.vertices.bit_count() + 1
        for place, odd_set in enumerate(self.odd_sets):
            parts = [
                (piece, sample, within | side << place)
                for mask, sample, within in parts
                for side, piece in enumerate((mask & ~odd_set, mask & odd_set))
                if piece
            ]
        costs = [
            [table[(a, b) if a < b else (b, a)] + toll * (x ^ y).bit_count() for _, b, y in parts]
            for _, a, x in parts
        ]
        found = cheapest_by_kinds([(0, self.rows)], [mask for mask, _, _ in parts], costs)
        assert found, "the set is never empty"
        self.rows, self.odd_sets, self.mates = found

    def insist(self, vertex: int, among: int) -> bool:
        """Keep the members that give ``vertex`` a mate in ``among``, if there are any."""
        if not self._steer(vertex, among):
            return False
        others = ~(1 << vertex)
        for other in members(self.rows[vertex] & self.vertices & ~among):
            self.rows[other] &= others
        self.rows[vertex] &= among
        return True

    def take_first(self, vertex: int) -> int:
        """Give ``vertex`` its lowest possible mate, and take both out of the graph."""
        untried, reach = self.vertices, 1
        while earlier := before(self.rows[vertex] & untried, self.mates[vertex]):
            # The batches double, so that a long run of impossible mates takes few searches.
            batch = before(earlier, lowest(earlier) + reach)
            if self._steer(vertex, batch):
                reach = 1
            else:
                untried, reach = untried ^ batch, 2 * reach
        mate = self.mates.pop(vertex)
        del self.mates[mate]
        self.vertices ^= 1 << vertex | 1 << mate
        if self.odd_sets:
            self._close_even_sets()
        return mate

    def try_within(self, rows: Rows) -> bool:
        """Keep the members that use only these fewer edges, if a quick search finds one."""
        mates = {a: b for a, b in self.mates.items() if rows[a] >> b & 1}
        if maximise(rows, self.vertices, mates).islands or not self._leaves_each_once(mates):
            return False
        self.rows, self.mates = rows, mates
        return True

    def containing(self, pairs: Iterable[Edge]) -> Mates | None:
        """A member with these edges of ``rows``. ``None`` if a quick search finds none."""
        fixed: Mates = {}
        join(fixed, list(pairs))
        mates = {a: b for a, b in self.mates.items() if a not in fixed and b not in fixed}
        if maximise(self.rows, self.vertices ^ mask_of(fixed), mates).islands:
            return None
        mates |= fixed
        return mates if self._leaves_each_once(mates) else None

    def without(self, pairs: Iterable[Edge], member: Mates) -> Choices:
        """What can be done with the other vertices, given a member that has these pairs."""
        gone = {vertex for pair in pairs for vertex in pair}
        mates = {a: b for a, b in member.items() if a not in gone}
        rows = {vertex: self.rows[vertex] for vertex in mates}
        rest = Choices(rows, self.vertices ^ mask_of(gone), self.odd_sets, mates)
        rest._close_even_sets()
        return rest

    def _leaves_each_once(self, mates: Mates) -> bool:
        for odd_set in self.odd_sets:
            inside = set(members(odd_set & self.vertices))
            if sum(mates[vertex] not in inside for vertex in inside) > 1:
                return False
        return True

    def _close_even_sets(self) -> None:
        """An odd set whose one edge out has been taken may be left by no other."""
        odd = []
        for odd_set in self.odd_sets:
            inside = odd_set & self.vertices
            if inside.bit_count() % 2:
                odd.append(odd_set)
            elif inside:
                self._separate(inside, self.vertices ^ inside)
        self.odd_sets = odd

    def _separate(self, these: int, those: int) -> None:
        for side, closed in ((these, ~those), (those, ~these)):
            for vertex in members(side):
                self.rows[vertex] &= closed

    def _steer(self, vertex: int, among: int) -> bool:
        """Find a member that gives ``vertex`` a mate in ``among``, or prove that there is none."""
        if among >> self.mates[vertex] & 1:
            return True
        while options := self.rows[vertex] & among & self.vertices:
            cycle = self._cycle(vertex, lowest(options))
            if cycle is None:
                self._prune(vertex)
            elif self._keeps_odd_sets(cycle):
                join(self.mates, cycle)
                return True
            else:
                return self._steer_by_cost(vertex, options)
        return False

    def _cycle(self, vertex: int, other: int) -> list[Edge] | None:
        """The pairs that change ``mates`` so that these two meet, heeding no odd set."""
        mates = self.mates
        root, goal = mates[vertex], mates[other]
        if self.rows[root] >> goal & 1:
            return [(vertex, other), (root, goal)]
        matched = self.vertices ^ mask_of((vertex, other, root, goal))
        del mates[root]
        tree = Tree(root, mates)
        found = tree.grow(self.rows, matched, 1 << goal)
        cycle = found and [(vertex, other), *tree.path(*found)]
        mates[root] = vertex
        return cycle

    def _prune(self, vertex: int) -> None:
        """Drop the edges of ``vertex`` that are in no perfect matching, and others like them.

        Without the vertex and the tree's inner ones, the graph has as many odd islands as those
        vertices number. So every perfect matching pairs each of them into an island.
        """
        root = self.mates[vertex]
        del self.mates[root]
        tree = Tree(root, self.mates)
        tree.grow(self.rows, self.vertices ^ mask_of((vertex, root)), 0)
        self.mates[root] = vertex
        self._separate(tree.inner | 1 << vertex, self.vertices & ~tree.outer)

    def _keeps_odd_sets(self, cycle: list[Edge]) -> bool:
        for odd_set in self.odd_sets:
            extra = 0
            for pair in cycle:
                extra += 2 * ((odd_set >> pair[0] ^ odd_set >> pair[1]) & 1)
                extra -= sum((odd_set >> end ^ odd_set >> self.mates[end]) & 1 for end in pair)
            if extra:
                return False
        return True

    def _steer_by_cost(self, vertex: int, among: int) -> bool:
        """The sure way, for when the odd sets get in the way of a quick search."""
        trial = self.copy()
        alone = 1 << vertex
        trial.keep_cheapest(
            [alone, among, self.vertices & ~(among | alone)],
            lambda a, b: -(vertex in (a, b) and mask_of((a, b)) & among != 0),
        )
        self.mates = trial.mates
        if among >> self.mates[vertex] & 1:
            return True
        # The trial lost no member, and describes them with fewer useless edges.
        self.rows, self.odd_sets = trial.rows, trial.odd_sets
        return False
