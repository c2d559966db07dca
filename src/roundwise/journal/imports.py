"""The command that takes in a whole list of players."""

from dataclasses import dataclass

from roundwise.journal.changes import apply_facts
from roundwise.journal.command import Command, Decision
from roundwise.journal.entries import AddPlayers, UpdatePlayers
from roundwise.journal.fact import Fact
from roundwise.model.event import Event
from roundwise.model.people import Personal, PersonId
from roundwise.model.text import say


@dataclass(frozen=True)
class ImportPlayers(Command):
    """Add to several sections and correct those already entered: one change, and one undo."""

    additions: tuple[AddPlayers, ...]
    updates: UpdatePlayers

    def decide(self, event: Event) -> Decision:
        if len(self.additions) == 1 and not self.updates.entries:
            return self.additions[0].decide(event)
        facts: list[Fact] = []
        personal: dict[PersonId, Personal] = {}
        for step in (self.updates, *self.additions):
            decision = step.decide(event)
            event = apply_facts(event, decision.facts)
            facts += decision.facts
            personal |= decision.personal
        summary = say(
            "Imported a list of players: {added} added, {updated} updated.",
            added=sum(len(step.entries) for step in self.additions),
            updated=len(self.updates.entries),
        )
        return Decision(summary, facts, personal=personal)
