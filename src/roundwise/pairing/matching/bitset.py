"""Sets of vertices as integers, in which bit ``v`` stands for vertex ``v``.

``a | b`` is those in either set, ``a & b`` those in both, and ``a & ~b`` those only in the first.
``a ^ b`` says the last more quickly where all of ``b`` are in ``a``. ``1 << v`` is the set of ``v``
alone, and ``a >> v & 1`` asks whether ``v`` is in ``a``.
"""

from collections.abc import Iterable, Iterator

_SPARSE = 24


def mask_of(vertices: Iterable[int]) -> int:
    mask = 0
    for vertex in vertices:
        mask |= 1 << vertex
    return mask


def span(start: int, stop: int) -> int:
    """The vertices of ``range(start, stop)``."""
    return (1 << stop) - (1 << start)


def before(mask: int, vertex: int) -> int:
    """Those of the set with a smaller number than ``vertex``."""
    return mask & (1 << vertex) - 1


def after(mask: int, vertex: int) -> int:
    """Those of the set with a larger number than ``vertex``.

    >>> members(before(span(0, 5), 2)), members(after(span(0, 5), 2))
    ([0, 1], [3, 4])
    """
    return mask >> vertex + 1 << vertex + 1


def lowest(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


def each(mask: int) -> Iterator[int]:
    """The vertices in ascending order, for a caller who may stop early."""
    while mask:
        bit = mask & -mask
        yield bit.bit_length() - 1
        mask ^= bit


def members(mask: int) -> list[int]:
    """All the vertices in ascending order.

    >>> members(span(2, 5) | mask_of([0, 9]))
    [0, 2, 3, 4, 9]
    """
    if mask.bit_count() < _SPARSE:
        return list(each(mask))
    first = lowest(mask)
    digits = bin(mask >> first)[:1:-1]
    return [vertex for vertex, digit in enumerate(digits, first) if digit == "1"]
