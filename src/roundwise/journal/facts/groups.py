"""Facts about a group that belong to no single round."""

from dataclasses import dataclass, replace

from roundwise.journal.edits import with_group, without
from roundwise.journal.fact import Fact, Path
from roundwise.model.contest import contest_of
from roundwise.model.event import Event
from roundwise.model.group import ALWAYS_PRESENT, Adjustment, Attendance, GroupId, TieOrder
from roundwise.model.people import EntrantId


@dataclass(frozen=True)
class AttendanceSet(Fact, kind="attendance-set"):
    group: GroupId
    entrant: EntrantId
    attendance: Attendance

    def apply(self, event: Event) -> Event:
        contest = contest_of(event, self.group)
        attendance = without(contest.group.attendance, [self.entrant])
        if self.attendance != ALWAYS_PRESENT:
            attendance[self.entrant] = self.attendance
        return with_group(contest, replace(contest.group, attendance=attendance))

    def inverse(self, before: Event) -> list[Fact]:
        return [replace(self, attendance=contest_of(before, self.group).attendance(self.entrant))]

    def touches(self, before: Event) -> list[Path]:
        return [("group", self.group, "attendance", self.entrant)]

    def needs(self, before: Event) -> list[Path]:
        return [("entrant", self.entrant)]


@dataclass(frozen=True)
class AdjustmentsSet(Fact, kind="adjustments-set"):
    group: GroupId
    adjustments: tuple[Adjustment, ...]

    def apply(self, event: Event) -> Event:
        contest = contest_of(event, self.group)
        return with_group(contest, replace(contest.group, adjustments=self.adjustments))

    def inverse(self, before: Event) -> list[Fact]:
        return [AdjustmentsSet(self.group, contest_of(before, self.group).group.adjustments)]

    def touches(self, before: Event) -> list[Path]:
        return [("group", self.group, "adjustments")]

    def needs(self, before: Event) -> list[Path]:
        return [("entrant", each.entrant) for each in self.adjustments]


@dataclass(frozen=True)
class TieOrdersSet(Fact, kind="tie-orders-set"):
    group: GroupId
    tie_orders: tuple[TieOrder, ...]

    def apply(self, event: Event) -> Event:
        contest = contest_of(event, self.group)
        return with_group(contest, replace(contest.group, tie_orders=self.tie_orders))

    def inverse(self, before: Event) -> list[Fact]:
        return [TieOrdersSet(self.group, contest_of(before, self.group).group.tie_orders)]

    def touches(self, before: Event) -> list[Path]:
        return [("group", self.group, "tie-orders")]

    def needs(self, before: Event) -> list[Path]:
        return [("entrant", entrant) for each in self.tie_orders for entrant in each.entrants]
