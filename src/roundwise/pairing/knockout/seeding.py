"""Put the qualifiers of several groups into a bracket, with group-mates far apart."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from roundwise.model.brackets.shape import placement

_EUROPEAN_LINES = "B1 B* A1 C2 F1 F* D2 E2 E1 E* D1 F2 C1 C* A2 B2"
"""Six groups into sixteen, top to bottom. A star is the third who meets that group's winner."""
_EUROPEAN_THIRDS = "ADBC AEBC AFBC DEAB DFAB EFBA EDCA FDCA EFCA EFDA EDBC FDCB FECB FEDB FEDC"
"""For each four groups whose thirds go on, which of them meet the winners of B, C, E and F."""
_LETTERS = "ABCDEF"


class Qualifier(NamedTuple):
    place: int
    group: int
    """Counted from 0."""


def seeded(ranking: Sequence[Qualifier], groups: int) -> list[Qualifier]:
    """Seed 1 first. ``ranking`` is by place in the group, and then by record."""
    top_two = {Qualifier(place, group) for place in (1, 2) for group in range(groups)}
    others = sorted(set(ranking) - top_two)
    if groups == 1:
        return list(ranking)
    if top_two <= set(ranking) and not others and groups.bit_count() == 1:
        # Each winner meets the runner-up of the group coupled with it: A with B, C with D.
        winners = [Qualifier(1, group) for group in range(groups)]
        return winners + [Qualifier(2, each.group ^ 1) for each in reversed(winners)]
    if top_two <= set(ranking) and groups == 6 and [each.place for each in others] == [3] * 4:
        return _european({_LETTERS[each.group] for each in others})
    return _kept_apart(ranking)


def _european(thirds: set[str]) -> list[Qualifier]:
    row = next(each for each in _EUROPEAN_THIRDS.split() if set(each) == thirds)
    meets = dict(zip("BCEF", row, strict=True))
    lines = [
        Qualifier(3, _LETTERS.index(meets[group]))
        if place == "*"
        else Qualifier(int(place), _LETTERS.index(group))
        for group, place in map(tuple, _EUROPEAN_LINES.split())
    ]
    return [each for _, each in sorted(zip(placement(16), lines, strict=True))]


def _kept_apart(ranking: Sequence[Qualifier]) -> list[Qualifier]:
    """Exchange equal places for as long as that helps."""
    lines = placement(len(ranking))
    line = {seed - 1: index for index, seed in enumerate(lines)}
    first_round = {seed: 1 + (lines[at ^ 1] > len(ranking)) for seed, at in line.items()}
    rank = {each: index for index, each in enumerate(ranking)}
    seed = dict(rank)
    mates: dict[int, list[Qualifier]] = {}
    equals: dict[int, list[Qualifier]] = {}
    for each in ranking:
        mates.setdefault(each.group, []).append(each)
        equals.setdefault(each.place, []).append(each)

    def cost(*groups: int) -> tuple[int, int, int]:
        """Mates who may meet in a first match; mates in one half; distance from the ranking."""
        early = half = distance = 0
        for group in groups:
            distance += sum(abs(seed[each] - rank[each]) for each in mates[group])
            for one, other in combinations((seed[each] for each in mates[group]), 2):
                apart = line[one] ^ line[other]
                early += apart.bit_length() <= max(first_round[one], first_round[other])
                half += apart < len(lines) // 2
        return early, half, distance

    improved = True
    while improved:
        improved = False
        for one, other in (pair for row in equals.values() for pair in combinations(row, 2)):
            before = cost(one.group, other.group)
            seed[one], seed[other] = seed[other], seed[one]
            if cost(one.group, other.group) < before:
                improved = True
            else:
                seed[one], seed[other] = seed[other], seed[one]
    return sorted(ranking, key=seed.__getitem__)
