"""Whether the groups can supply as many qualifiers as the next phase asks for."""

from random import Random

from roundwise.model.contest import Contest
from roundwise.model.options import read_options
from roundwise.model.text import Text, say, say_count
from roundwise.pairing.schedules.groups import Grouping
from roundwise.pairing.schedules.qualifying import Qualifying, neighbour


def _sizes(contest: Contest) -> list[int]:
    """Of the groups before a later phase. Empty while entries can still change them at will."""
    before = neighbour(contest, -1)
    first = before[0]
    if first.entrants and (before[1:] or first.rounds):
        return [len(each.entrants) for each in before]
    if neighbour(first, -1):
        sizes = _sizes(first)
        return [_total(sizes, read_options(Qualifying, first.rules.options))] if sizes else []
    return []


def _largest_planned(contest: Contest) -> int | None:
    """Groups that are still to be drawn have their size, though not yet their number."""
    first = neighbour(contest, -1)[0]
    grouping = read_options(Grouping, first.rules.options)
    if grouping.group_size < 2 or not first.rules.traits.fixed_schedule or neighbour(first, -1):
        return None
    return max(grouping.group_size, *map(len, grouping.cut(first.entrants, Random(0))))


def _total(sizes: list[int], chosen: Qualifying) -> int:
    direct = sum(min(size, chosen.qualifiers) for size in sizes)
    return direct + min(chosen.best_next, sum(size > chosen.qualifiers for size in sizes))


def in_effect(contest: Contest) -> Qualifying:
    """A later phase's numbers, cut down to what the groups before it hold."""
    chosen, sizes = read_options(Qualifying, contest.rules.options), _sizes(contest)
    largest = max(sizes) if sizes else _largest_planned(contest)
    if largest is None:
        return chosen
    if not sizes:
        return Qualifying(largest, 0) if chosen.qualifiers > largest else chosen
    left = sum(size > chosen.qualifiers for size in sizes)
    return Qualifying(min(chosen.qualifiers, largest), min(chosen.best_next, left))


def quota_faults(contest: Contest) -> list[Text]:
    """Why a later phase's numbers cannot be met."""
    chosen, possible = read_options(Qualifying, contest.rules.options), in_effect(contest)
    if possible.qualifiers < chosen.qualifiers:
        fault = say_count(
            "The best {asked} cannot go on from a field of {n}.",
            "The best {asked} cannot go on from a field of {n}.",
            possible.qualifiers,
            id="qualifiers.too-many",
            asked=chosen.qualifiers,
        )
        return [fault]
    if possible.best_next < chosen.best_next:
        fault = say_count(
            "The best {asked} in place {place} cannot go on: {n} group has such a place.",
            "The best {asked} in place {place} cannot go on: {n} groups have such a place.",
            possible.best_next,
            id="qualifiers.too-many-next",
            asked=chosen.best_next,
            place=chosen.qualifiers + 1,
        )
        return [fault]
    if (sizes := _sizes(contest)) and _total(sizes, chosen) < 2:
        return [say("A phase needs at least two qualifiers.", id="qualifiers.too-few")]
    return []
