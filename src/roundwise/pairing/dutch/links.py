"""The games that a round may use. If the rules leave no pairing, the least that must give."""

from collections.abc import Iterable
from itertools import combinations

from roundwise.pairing.dutch.field import Ban, Field
from roundwise.pairing.matching.cardinality import pairable
from roundwise.pairing.matching.layers import Layer, Layers


def lifted_by(waived: Iterable[str]) -> set[Ban]:
    """The rules that may give way: those that the arbiter waived, and mere wishes."""
    keys = set(waived)
    return {ban for ban in Ban if ban.value in keys} | {Ban.WISH}


def links_for(field: Field) -> Layers | None:
    """One free layer if that pairs everybody, and ``None`` if nothing allowed does.

    Otherwise each combination of lifted rules adds a layer. Its surcharge outweighs every
    criterion, so as few games as possible break a rule, and the lightest rule gives way first.
    """
    free = field.neighbours()
    if pairable(free, field.everyone):
        return [Layer(0, free)]
    lifted = [ban for ban in Ban if ban in lifted_by(field.request.waived)]
    if not pairable(field.neighbours(lifted), field.everyone):
        return None
    layers, taken = [Layer(0, free)], free
    for count in range(1, len(lifted) + 1):
        for bans in combinations(lifted, count):
            rows = [new & ~old for new, old in zip(field.neighbours(bans), taken, strict=True)]
            if any(rows):
                surcharge = sum(field.size ** list(reversed(Ban)).index(ban) for ban in bans)
                layers.append(Layer(surcharge, rows))
                taken = [new | old for new, old in zip(rows, taken, strict=True)]
    return layers


def with_bye_among(field: Field, links: Layers, players: int) -> Layers:
    """The same links, except that only ``players`` can have the bye."""
    others = ~(1 << field.bye)
    narrowed = []
    for surcharge, neighbours in links:
        rows = [row if players >> v & 1 else row & others for v, row in enumerate(neighbours)]
        rows[field.bye] &= players
        narrowed.append(Layer(surcharge, rows))
    return narrowed
