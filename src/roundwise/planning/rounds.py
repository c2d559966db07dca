"""How many rounds a format takes, and how many matches each of them has."""

from collections.abc import Iterable
from enum import StrEnum
from itertools import zip_longest
from random import Random

from roundwise.model.options import read_options
from roundwise.model.rules import Rules
from roundwise.pairing.round_robin.system import Cycles
from roundwise.pairing.round_robin.tables import cycle_length
from roundwise.pairing.schedules.groups import Grouping
from roundwise.pairing.schedules.qualifying import Qualifying
from roundwise.sports.preset import Preset


class Kind(StrEnum):
    SWISS = "swiss"
    OPEN_ENDED = "open-ended"
    """Opponents may meet again, so it goes on for as long as there is time."""
    ALL_PLAY_ALL = "all-play-all"
    BRACKET = "bracket"

    @property
    def sets_its_rounds(self) -> bool:
        return self in (Kind.ALL_PLAY_ALL, Kind.BRACKET)


def kind_of(rules: Rules) -> Kind:
    traits = rules.traits
    if not traits.chosen_rounds:
        return Kind.BRACKET if rules.traits.elimination else Kind.ALL_PLAY_ALL
    return Kind.OPEN_ENDED if traits.changing_partners or traits.roll_call else Kind.SWISS


def halvings(entrants: int) -> int:
    """⌈log₂ N⌉, which leaves at most one perfect score.

    >>> [halvings(n) for n in (2, 8, 9, 16, 128, 129)]
    [1, 3, 4, 4, 7, 8]
    """
    return (entrants - 1).bit_length()


def entrants_a_match(rules: Rules) -> int:
    return 4 if rules.traits.changing_partners else 2


def group_sizes(rules: Rules, entrants: int) -> list[int]:
    groups = read_options(Grouping, rules.options).cut(range(entrants), Random(0))
    return list(map(len, groups))


def matches_by_phase(preset: Preset, entrants: int, rounds: int) -> list[list[int]]:
    """The matches of each round. ``rounds`` counts only where the format leaves it open."""
    phases, earlier = [_matches(preset.rules, entrants, rounds)], preset.rules
    for _, rules in preset.later:
        going_on = read_options(Qualifying, rules.options)
        sizes = group_sizes(earlier, entrants)
        entrants = sum(min(size, going_on.qualifiers) for size in sizes) + going_on.best_next
        phases.append(_matches(rules, entrants, rules.rounds))
        earlier = rules
    return phases


def side_by_side(schedules: Iterable[list[int]]) -> list[int]:
    return [sum(round_) for round_ in zip_longest(*schedules, fillvalue=0)]


def _matches(rules: Rules, entrants: int, rounds: int) -> list[int]:
    kind = kind_of(rules)
    if kind is Kind.ALL_PLAY_ALL:
        cycles = read_options(Cycles, rules.options).cycles
        sizes = group_sizes(rules, entrants)
        return side_by_side([size // 2] * cycles * cycle_length(size) for size in sizes)
    if kind is not Kind.BRACKET:
        return [entrants // entrants_a_match(rules)] * rounds
    matches = _knockout(entrants)
    if rules.traits.lives == 2:
        return [*side_by_side((matches, [0, *_losers_side(matches)])), 1]
    matches[-1] += entrants > 3 and rules.options.get("third_place") == "yes"
    return matches


def _knockout(entrants: int) -> list[int]:
    later = [2**n for n in reversed(range(halvings(entrants) - 1))]
    return [entrants - 1 - sum(later), *later]


def _losers_side(winners: list[int]) -> list[int]:
    """For each later round of the winners, the losers play each other and then the newcomers."""
    matches, alive = [], winners[0]
    for places in winners[1:]:
        among_themselves = max(0, alive - places)
        matches += [among_themselves, alive - among_themselves]
        alive = places
    return matches
