"""Replace one part of an event, copying only the path that leads to it."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Protocol, TypeVar

from roundwise.model.contest import Contest, contests
from roundwise.model.errors import NotFound
from roundwise.model.event import Event, Phase, PhaseId, Section
from roundwise.model.group import Group
from roundwise.model.rounds import Round
from roundwise.model.text import say


class _Identified(Protocol):
    @property
    def id(self) -> int: ...


Part = TypeVar("Part", bound=_Identified)
Value = TypeVar("Value")


def _swapped(parts: tuple[Part, ...], new: Part) -> tuple[Part, ...]:
    return tuple(new if part.id == new.id else part for part in parts)


def with_section(event: Event, section: Section) -> Event:
    return replace(event, sections=_swapped(event.sections, section))


def with_phase(contest: Contest, phase: Phase) -> Event:
    section = replace(contest.section, phases=_swapped(contest.section.phases, phase))
    return with_section(contest.event, section)


def with_group(contest: Contest, group: Group) -> Event:
    phase = replace(contest.phase, groups=_swapped(contest.phase.groups, group))
    return with_phase(contest, phase)


def with_round(contest: Contest, round_: Round) -> Event:
    rounds = list(contest.group.rounds)
    rounds[round_.number - 1] = round_
    return with_group(contest, replace(contest.group, rounds=tuple(rounds)))


def phase_contest(event: Event, phase: PhaseId) -> Contest:
    """The contest of a phase's first group, which leads to the phase and its section."""
    for contest in contests(event):
        if contest.phase.id == phase:
            return contest
    raise NotFound(say("That section is not in this event."))


def using_ids(event: Event, ids: Iterable[int]) -> Event:
    return replace(event, next_id=max(event.next_id, 1 + max(ids, default=0)))


def without(values: Mapping[int, Value], keys: Iterable[int]) -> dict[int, Value]:
    gone = set(keys)
    return {key: value for key, value in values.items() if key not in gone}
