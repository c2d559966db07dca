"""The plain exact method: each bracket is two cheapest matchings of everybody still unpaired.

A perfect matching shows that the round can be completed (C4), and its cost ranks the bracket's
candidates. It is slow in a large field, and serves as the fast method's oracle.
"""

from collections.abc import Iterator

from roundwise.pairing.dutch.bracket import Bracket, Candidate, Pair
from roundwise.pairing.dutch.criteria import Costs, may_give_bye
from roundwise.pairing.dutch.field import Field
from roundwise.pairing.matching.bitset import mask_of, members, span
from roundwise.pairing.matching.layers import Layer, Layers
from roundwise.pairing.matching.weighted import cheapest_matching
from tests.pairing.dutch.order import Order, moved_down_order, remainder_order


def pair_plainly(field: Field, links: Layers) -> Iterator[Candidate]:
    """The chosen candidate of each bracket, from the top down (1.9.2)."""
    bye_score = None
    if field.odd:
        bye_score = _bye_score(field, links)
        level = (v for v, player in enumerate(field.players) if player.score == bye_score)
        links = _with_bye_among(field, links, mask_of(level))
    bracket = field.bracket(0, (), bye_score)
    while bracket:
        yield (candidate := _best(field, links, bracket))
        bracket = field.bracket_after(candidate)


def _with_bye_among(field: Field, links: Layers, players: int) -> Layers:
    """The same links, except that only ``players`` can have the bye."""
    others = ~(1 << field.bye)
    narrowed = []
    for surcharge, neighbours in links:
        rows = [row if players >> v & 1 else row & others for v, row in enumerate(neighbours)]
        rows[field.bye] &= players
        narrowed.append(Layer(surcharge, rows))
    return narrowed


def _bye_score(field: Field, links: Layers) -> int:
    """The lowest score on which the bye can be given (C5)."""

    def cost(higher: int, lower: int) -> int:
        return field.bye - higher if lower == field.bye else 0

    pairs = _cheapest(links, field.everyone, 0, 0, Order(cost, field.size))
    return next(field.players[higher].score for higher, lower in pairs if lower == field.bye)


def _best(field: Field, links: Layers, bracket: Bracket) -> Candidate:
    residents, moved = bracket.residents, mask_of(bracket.moved)
    unpaired = moved | span(residents.start, field.size)

    def inside(costs: Costs, order: Order, vertices: int, closed: int) -> list[Pair]:
        def cost(higher: int, lower: int) -> int:
            return costs(higher, lower) * order.ceiling + order.cost(higher, lower)

        both = Order(cost, costs.ceiling * order.ceiling)
        pairs = _cheapest(links, vertices, moved, closed, both)
        return [pair for pair in pairs if pair[1] < residents.stop]

    costs = Costs(field, bracket, judge_bye=False)
    found = Candidate(bracket, inside(costs, moved_down_order(bracket), unpaired, moved))
    if may_give_bye(field, bracket) and len(found.downfloaters) == 1:
        costs = Costs(field, bracket, judge_bye=True)
        found = Candidate(bracket, inside(costs, moved_down_order(bracket), unpaired, moved))
    settled = found.moved_pairs
    order = remainder_order(found.remainder, len(found.pairs) - len(settled))
    unpaired ^= mask_of(vertex for pair in settled for vertex in pair)
    return Candidate(bracket, settled + inside(costs, order, unpaired, span(0, residents.stop)))


def _cheapest(links: Layers, vertices: int, moved: int, closed: int, order: Order) -> list[Pair]:
    """A cheapest matching of ``vertices`` that gives no ``moved`` player a ``closed`` one."""
    listed = members(vertices)
    place = {vertex: index for index, vertex in enumerate(listed)}
    cost = order.cost
    edges = []
    for surcharge, neighbours in links:
        for higher in listed:
            below = vertices & ~span(0, higher + 1) & ~(closed if moved >> higher & 1 else 0)
            edges += [
                (place[higher], place[lower], surcharge * order.ceiling + cost(higher, lower))
                for lower in members(neighbours[higher] & below)
            ]
    optimum = cheapest_matching(len(listed), edges)
    assert optimum, "each bracket leaves a rest that can be paired"
    return [(listed[first], listed[second]) for first, second in optimum.pairs]
