"""The fact that changes an event's announcement."""

from dataclasses import dataclass, replace

from roundwise.journal.fact import Fact, Path
from roundwise.model.announcement import Announcement
from roundwise.model.event import Event


@dataclass(frozen=True)
class AnnouncementSet(Fact, kind="announcement-set"):
    announcement: Announcement

    def apply(self, event: Event) -> Event:
        return replace(event, announcement=self.announcement)

    def inverse(self, before: Event) -> list[Fact]:
        return [AnnouncementSet(before.announcement)]

    def touches(self, before: Event) -> list[Path]:
        return [("announcement",)]
