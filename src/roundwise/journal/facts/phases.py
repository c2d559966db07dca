"""Facts about phases, their groups and their draws."""

from dataclasses import dataclass, replace

from roundwise.journal.edits import phase_contest, using_ids, with_group, with_phase, with_section
from roundwise.journal.fact import Fact, Path
from roundwise.model.contest import contest_of
from roundwise.model.event import Event, Phase, PhaseId, SectionId
from roundwise.model.group import Group, GroupId, Slot
from roundwise.model.rounds import MatchId


def _phase_paths(section: SectionId, phase: Phase) -> list[Path]:
    groups: list[Path] = [("group", group.id) for group in phase.groups]
    return [("section", section, "phases"), ("phase", phase.id), *groups]


def _drawn(draw: tuple[Slot, ...] | None) -> list[Path]:
    """Who stands on its lines, and the groups that they qualified from."""
    sources = {slot.group for slot in draw or () if slot.group is not None}
    entrants = (slot.entrant for slot in draw or () if slot.entrant is not None)
    return [*(("entrant", who) for who in entrants), *(("group", group) for group in sources)]


def _named_in(group: Group) -> list[Path]:
    named = {*group.attendance, *(each.entrant for each in group.adjustments)}
    named |= {each.entrant for each in group.requests}
    return [*_drawn(group.draw), *(("entrant", who) for who in named)]


@dataclass(frozen=True)
class PhaseAdded(Fact, kind="phase-added"):
    """Always after the others."""

    section: SectionId
    phase: Phase

    def apply(self, event: Event) -> Event:
        section = event.section(self.section)
        event = with_section(event, replace(section, phases=(*section.phases, self.phase)))
        return using_ids(event, [self.phase.id, *(group.id for group in self.phase.groups)])

    def inverse(self, before: Event) -> list[Fact]:
        return [PhaseRemoved(self.section)]

    def touches(self, before: Event) -> list[Path]:
        return _phase_paths(self.section, self.phase)

    def needs(self, before: Event) -> list[Path]:
        ruled: list[Path] = [("entrant", who) for who in self.phase.rules.named_entrants]
        return ruled + [path for group in self.phase.groups for path in _named_in(group)]


@dataclass(frozen=True)
class PhaseRemoved(Fact, kind="phase-removed"):
    """Only ever the last phase."""

    section: SectionId

    def apply(self, event: Event) -> Event:
        section = event.section(self.section)
        return with_section(event, replace(section, phases=section.phases[:-1]))

    def inverse(self, before: Event) -> list[Fact]:
        return [PhaseAdded(self.section, before.section(self.section).phases[-1])]

    def touches(self, before: Event) -> list[Path]:
        return _phase_paths(self.section, before.section(self.section).phases[-1])


@dataclass(frozen=True)
class GroupsSet(Fact, kind="groups-set"):
    """A phase that has not begun is cut into other groups."""

    phase: PhaseId
    groups: tuple[Group, ...]

    def apply(self, event: Event) -> Event:
        contest = phase_contest(event, self.phase)
        event = with_phase(contest, replace(contest.phase, groups=self.groups))
        return using_ids(event, (group.id for group in self.groups))

    def inverse(self, before: Event) -> list[Fact]:
        return [GroupsSet(self.phase, phase_contest(before, self.phase).phase.groups)]

    def touches(self, before: Event) -> list[Path]:
        old = phase_contest(before, self.phase).phase.groups
        return [("phase", self.phase, "groups"), *(("group", x.id) for x in (*old, *self.groups))]

    def needs(self, before: Event) -> list[Path]:
        return [path for group in self.groups for path in _named_in(group)]


@dataclass(frozen=True)
class DrawSet(Fact, kind="draw-set"):
    group: GroupId
    draw: tuple[Slot, ...] | None

    def apply(self, event: Event) -> Event:
        contest = contest_of(event, self.group)
        return with_group(contest, replace(contest.group, draw=self.draw))

    def inverse(self, before: Event) -> list[Fact]:
        return [DrawSet(self.group, contest_of(before, self.group).group.draw)]

    def touches(self, before: Event) -> list[Path]:
        # Whatever happens in the group later rests on who is in it.
        return [("group", self.group)]

    def needs(self, before: Event) -> list[Path]:
        return _drawn(self.draw)


@dataclass(frozen=True)
class ResultsUsed(Fact, kind="results-used"):
    """Changes nothing. The facts beside it followed from these matches, which undo must know."""

    matches: tuple[tuple[GroupId, int, MatchId], ...]
    """Each with its group and its round's number."""

    def apply(self, event: Event) -> Event:
        return event

    def inverse(self, before: Event) -> list[Fact]:
        return [self]

    def touches(self, before: Event) -> list[Path]:
        return []

    def needs(self, before: Event) -> list[Path]:
        return [("group", group, "round", n, "match", match) for group, n, match in self.matches]
