"""A graph whose edges fall into a few layers, each with a surcharge."""

from typing import NamedTuple, TypeAlias


class Layer(NamedTuple):
    surcharge: int
    """Added to the cost of each of its edges."""
    neighbours: list[int]
    """A bit set for each vertex."""


Layers: TypeAlias = list[Layer]
"""No edge is in two of them."""
