"""One stored event, opened for one visitor."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from sqlalchemy import Connection

from roundwise.journal.changes import Change, apply_facts, replay
from roundwise.journal.command import Command
from roundwise.journal.rounds.pairing import PublishRound
from roundwise.journal.undo import undo, undone
from roundwise.model.consistency import check_consistent
from roundwise.model.contest import Contest
from roundwise.model.event import Event
from roundwise.model.group import GroupId
from roundwise.service.clock import now
from roundwise.service.own_process import in_own_process
from roundwise.service.safekeeping import backups
from roundwise.store import events
from roundwise.store.personal import read_personal, write_personal

if TYPE_CHECKING:
    from roundwise.service.events.installation import Installation


class StoredEvent:
    """Whoever holds one has passed the permission check. ``event`` follows its own changes."""

    def __init__(self, installation: "Installation", event_id: str, by: str) -> None:
        self.id = event_id
        self.installation = installation
        self.database = installation.database
        self._states = installation.states
        self._by = by
        with self.database.reading() as connection:
            self._head = events.listing(connection, event_id)
            self._state = self._states.current(connection, self._head)

    @property
    def event(self) -> Event:
        return self._state.event

    def contest(self, group: GroupId | None = None) -> Contest:
        return self._state.contest(group)

    def contest_at(self, version: int, group: GroupId) -> Contest:
        """As it stood just after an earlier change."""
        if version == self.event.version:
            return self.contest(group)
        with self.database.reading() as connection:
            return self._states.past(connection, self._head, version).contest(group)

    def with_personal(self) -> Event:
        """The event with its birth dates and contacts. Never hand this to a public view."""
        with self.database.reading() as connection:
            personal = read_personal(connection, self.id)
        known = {person: data for person, data in personal.items() if person in self.event.people}
        return replace(self.event, personal=known)

    def run(self, command: Command, *, verify: bool = False) -> Change | None:
        """Carry out a command and have it on disk. ``None`` if it changed nothing.

        A command that no page of ours has shaped is run with ``verify``.
        """
        ready = in_own_process(self.event, command.prepare, self.event) if command.slow else command

        def decide(connection: Connection, event: Event) -> Change | None:
            decision = ready.decide(event)
            if verify:
                check_consistent(apply_facts(event, decision.facts))
            write_personal(connection, self.id, decision.personal)
            return Change.after(event, decision) if decision.facts else None

        change = self.transact(decide)
        if change and command.slow:
            # Explanations go back to the event as the engine left it.
            self._states.keep_past(self._head, self.event)
        if change and isinstance(command, PublishRound):
            self.back_up(f"before round {command.number}")
        return change

    def undo(self, version: int) -> Change | None:
        def decide(connection: Connection, event: Event) -> Change:
            return undo(events.read_changes(connection, self.id, 0, event.version), version)

        return self.transact(decide)

    def transact(self, decide: Callable[[Connection, Event], Change | None]) -> Change | None:
        """Append what ``decide`` makes of the latest state, with the event locked meanwhile."""
        with self.database.writing() as connection:
            self._head = events.listing(connection, self.id, lock=True)
            self._state = self._states.current(connection, self._head)
            change = decide(connection, self.event)
            if change is None:
                return None
            change = replace(change, at=now(), by=self._by)
            event = replay([change], self.event)
            events.append(connection, self.id, [change], event.details.name)
        self._state = self._states.keep_current(self._head, event)
        return change

    def back_up(self, occasion: str = "by hand") -> None:
        backups.back_up(self.database, self.id, occasion)

    def backup_problem(self) -> str:
        return backups.backup_problem(self.database, self.id)

    def list_backups(self) -> list[backups.Backup]:
        """The latest first."""
        return backups.list_backups(self.database, self.id)

    def read_backup(self, name: str) -> bytes:
        return backups.read_backup(self.database, self.id, name)

    def event_file(self, *, personal: bool) -> bytes:
        return backups.event_file(self.database, self.id, personal=personal)

    def history(self, through: int, count: int) -> list[Change]:
        """Changes without their facts, the newest first."""
        with self.database.reading() as connection:
            return events.read_headings(connection, self.id, through - count, through)[::-1]

    def undone(self) -> set[int]:
        with self.database.reading() as connection:
            return undone(events.undo_links(connection, self.id))
