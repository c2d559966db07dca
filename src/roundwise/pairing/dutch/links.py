"""The games that a round may use. If the rules leave no pairing, the least that must give."""

from roundwise.pairing.dutch.field import Field
from roundwise.pairing.matching.cardinality import pairable
from roundwise.pairing.matching.layers import Layer, Layers


def links_for(field: Field) -> Layers | None:
    """One free layer if that pairs everybody, and ``None`` if nothing allowed does."""
    free = field.neighbours()
    if pairable(free, field.everyone):
        return [Layer(0, free)]
    possible = pairable(field.neighbours(field.lifted()), field.everyone)
    return field.layers(free, field.lifted()) if possible else None


def with_bye_among(field: Field, links: Layers, players: int) -> Layers:
    """The same links, except that only ``players`` can have the bye."""
    others = ~(1 << field.bye)
    narrowed = []
    for surcharge, neighbours in links:
        rows = [row if players >> v & 1 else row & others for v, row in enumerate(neighbours)]
        rows[field.bye] &= players
        narrowed.append(Layer(surcharge, rows))
    return narrowed
