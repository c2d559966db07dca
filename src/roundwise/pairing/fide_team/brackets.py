"""The pairing itself (article 3): the bye, then bracket by bracket from the top.

All legal pairings of the round are held as one set, which each criterion narrows in its turn.
So whatever a bracket chooses, the teams below it can still be paired (C3).
"""

from collections.abc import Iterator
from typing import NamedTuple

from roundwise.pairing.fide_team.field import Field
from roundwise.pairing.fide_team.teams import Team
from roundwise.pairing.matching.bitset import after, mask_of, members
from roundwise.pairing.matching.choices import Choices
from roundwise.pairing.matching.layers import Layers


class Bracket(NamedTuple):
    residents: int
    upfloaters: tuple[int, ...]
    """By score and then pairing number (3.5)."""
    pairs: tuple[tuple[int, int], ...]
    """Each with the smaller pairing number, its top, first. The tops ascend."""
    next_needs: int
    """How many upfloaters the rest of the next score group needs after this choice (C6)."""


class Draw(NamedTuple):
    bye: int | None
    brackets: tuple[Bracket, ...]

    @property
    def pairs(self) -> list[tuple[int, int]]:
        return [pair for bracket in self.brackets for pair in bracket.pairs]


def draw(field: Field, links: Layers) -> Draw | None:
    """``None`` if these links allow no complete pairing."""
    if not field.teams:
        return Draw(None, ())
    choices = Choices.least_surcharged(links, field.everyone)
    if choices is None:
        return None
    bye = None
    if field.size > field.bye:
        bye = next(each for each in bye_order(field) if choices.insist(field.bye, 1 << each))
        choices.take_first(field.bye)
    return Draw(bye, tuple(_brackets(field, choices)))


def bye_order(field: Field) -> list[int]:
    """3.4: the lowest score, then the most matches played, then the largest pairing number."""
    teams = field.teams
    return sorted(range(len(teams)), key=lambda v: (teams[v].score, -teams[v].matches, -v))


def _brackets(field: Field, choices: Choices) -> Iterator[Bracket]:
    for place, group in enumerate(field.groups):
        residents = group & choices.vertices
        if not residents:
            continue
        lower = [each & choices.vertices for each in field.groups[place + 1 :]]
        choices, upfloaters = _choose_upfloaters(field, choices, residents, lower)
        inside, mates = residents | mask_of(upfloaters), choices.mates
        needs = _needs(choices, lower[0] & ~inside) if lower else 0
        own = [pair for pair in mates.items() if inside >> pair[0] & 1]
        others = [pair for pair in mates.items() if not inside >> pair[0] & 1]
        pairs = _choose_pairs(field, choices.without(others, mates), residents)
        choices = choices.without(own, mates)
        yield Bracket(residents, upfloaters, pairs, needs)


def _choose_upfloaters(
    field: Field, choices: Choices, residents: int, lower: list[int]
) -> tuple[Choices, tuple[int, ...]]:
    """3.5: by C4 to C7, and then the first set in the order of scores and pairing numbers."""
    if not any(lower):
        return choices, ()
    _fewest_and_highest(choices, residents, lower)
    if not _needs(choices, residents):
        return choices, ()
    choices = _sparing_the_next_group(choices, residents, lower[0])
    if floaters := field.floaters & choices.vertices & ~residents:
        _fewest_between(choices, residents, floaters)
    chosen: list[int] = []
    for group in filter(None, lower):
        wanted = sum(residents >> choices.mates[vertex] & 1 for vertex in members(group))
        wanted += len(chosen)
        for vertex in members(group):
            if len(chosen) < wanted and choices.insist(vertex, residents):
                chosen.append(vertex)
    return choices, tuple(chosen)


def _fewest_and_highest(choices: Choices, residents: int, lower: list[int]) -> None:
    """C4, then C5: one upfloater from a lower group is worse than any number from higher ones."""
    groups, base = list(filter(None, lower)), residents.bit_count() + 1
    depth = {vertex: level for level, group in enumerate(groups) for vertex in members(group)}

    def cost(first: int, second: int) -> int:
        if (first in depth) == (second in depth):
            return 0
        return int(base ** len(groups) + base ** depth[first if first in depth else second])

    choices.keep_cheapest([residents, *groups], cost)


def _sparing_the_next_group(choices: Choices, residents: int, following: int) -> Choices:
    """C6 is passed or failed, so the choices stay as wide as they were if none can pass."""
    below = choices.vertices & ~(residents | following)
    if not following or not below:
        return choices
    trial = choices.copy()
    _fewest_between(trial, following, below)
    needed = sum(below >> trial.mates[vertex] & 1 for vertex in members(following))
    return trial if needed <= 1 else choices


def _needs(choices: Choices, group: int) -> int:
    """How many of a group meet somebody outside it, in the pairing at hand."""
    return sum(not group >> choices.mates[vertex] & 1 for vertex in members(group))


def _fewest_between(choices: Choices, these: int, those: int) -> None:
    def cost(first: int, second: int) -> int:
        both = 1 << first | 1 << second
        return bool(both & these and both & those)

    choices.keep_cheapest([these, those, choices.vertices & ~(these | those)], cost)


def colour_clashes(field: Field, first: Team, second: Team) -> tuple[bool, bool]:
    """Whether a pair counts against C8, and against C9."""
    clash = first.wants is not None and first.wants is second.wants
    return clash, clash and field.type_b and first.strongly and second.strongly


def floats_again(field: Field, residents: int, pair: tuple[int, int]) -> bool:
    """C10: the opponent of an upfloater is a floater of the last round."""
    both = mask_of(pair)
    return bool(both & ~residents and both & residents & field.floaters)


def _choose_pairs(field: Field, choices: Choices, residents: int) -> tuple[tuple[int, int], ...]:
    """3.6: by C8 to C10, then the smallest identifier, which lists all tops before any partner."""
    teams, inside = field.teams, members(choices.vertices)
    kinds: dict[object, int] = {}
    for v in inside:
        kind = teams[v].wants, teams[v].strongly, residents >> v & 1, field.floaters >> v & 1
        kinds[kind] = kinds.get(kind, 0) | 1 << v

    def cost(first: int, second: int) -> int:
        clash, strong = colour_clashes(field, teams[first], teams[second])
        again = floats_again(field, residents, (first, second))
        return (clash * len(inside) + strong) * len(inside) + again

    choices.keep_cheapest(list(kinds.values()), cost)
    return tuple((top, choices.take_first(top)) for top in _tops(choices, inside))


def _tops(choices: Choices, inside: list[int]) -> list[int]:
    upper = inside[: len(inside) // 2]
    half = mask_of(upper)
    across = {v: choices.rows[v] & (~half if half >> v & 1 else half) for v in inside}
    if choices.try_within(across):
        return upper
    return [v for v in inside if choices.insist(v, after(choices.vertices, v))]
