"""Facts about what players have asked for."""

from dataclasses import dataclass, replace

from roundwise.journal.edits import with_group
from roundwise.journal.fact import Fact, Path
from roundwise.model.contest import contest_of
from roundwise.model.event import Event
from roundwise.model.group import GroupId
from roundwise.model.people import EntrantId
from roundwise.model.requests import PlayerRequest, in_asking_order


@dataclass(frozen=True)
class RequestsSet(Fact, kind="requests-set"):
    """All the requests of one entrant."""

    group: GroupId
    entrant: EntrantId
    requests: tuple[PlayerRequest, ...]

    def apply(self, event: Event) -> Event:
        contest = contest_of(event, self.group)
        others = (each for each in contest.group.requests if each.entrant != self.entrant)
        ordered = sorted((*others, *self.requests), key=in_asking_order)
        return with_group(contest, replace(contest.group, requests=tuple(ordered)))

    def inverse(self, before: Event) -> list[Fact]:
        old = contest_of(before, self.group).group.requests
        return [replace(self, requests=tuple(each for each in old if each.entrant == self.entrant))]

    def touches(self, before: Event) -> list[Path]:
        return [("group", self.group, "requests", self.entrant)]

    def needs(self, before: Event) -> list[Path]:
        return [("entrant", self.entrant)]
