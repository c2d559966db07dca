"""An event with its journal, kept in memory."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from roundwise.journal.changes import Change, replay
from roundwise.journal.command import Command
from roundwise.journal.consequences.working_out import consequences
from roundwise.journal.settings.setup import CreateEvent
from roundwise.journal.undo import undo
from roundwise.model.event import Event


class MemoryJournal:
    def __init__(self, event: Event, history: Sequence[Change] = ()) -> None:
        """``history`` is the journal that made the event, if there is one."""
        self.changes = list(history)
        self.personal = dict(event.personal)
        self.event = replay(history)
        if not history:
            self.run(CreateEvent(event))

    def run(self, command: Command) -> int | None:
        """Gives the change's version, or ``None`` if nothing changed."""
        decision = command.decide(self.event)
        self.personal |= decision.personal
        return self._append(Change.after(self.event, decision)) if decision.facts else None

    def undo(self, version: int) -> int:
        return self._append(undo(self.changes, version))

    def as_of(self, version: int) -> Event:
        return self.event if version == self.event.version else replay(self.changes[:version])

    def roll_back(self, version: int) -> None:
        """Forget the changes after ``version``, as a transaction that fails does."""
        if version < self.event.version:
            self.event = self.as_of(version)
            del self.changes[version:]

    def _append(self, change: Change) -> int:
        before, self.event = self.event, replay([change], self.event)
        both = (replace(each, personal=self.personal) for each in (before, self.event))
        found = consequences(next(both), next(both), change.about, date.today().year)
        self.changes.append(replace(change, consequences=found))
        return change.version
