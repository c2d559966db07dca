"""What follows from one change, as it is worked out step by step."""

from roundwise.journal.changes import apply_facts
from roundwise.journal.fact import Fact
from roundwise.journal.facts.rounds import (
    BoardsChanged,
)
from roundwise.model.contest import Contest, contest_of
from roundwise.model.event import Event
from roundwise.model.group import GroupId
from roundwise.model.rounds import Match
from roundwise.model.text import Text


class Sequel:
    """The facts and warnings gathered so far, and the event as they leave it."""

    def __init__(self, before: Event, event: Event) -> None:
        self.before = before
        """The event before the change that all this follows from."""
        self.event = event
        self.facts: list[Fact] = []
        self.warnings: list[Text] = []
        self._contests: dict[GroupId, Contest] = {}

    def contest(self, group: GroupId) -> Contest:
        """The same one for as long as nothing is added, since it keeps what it has derived."""
        if group not in self._contests:
            self._contests[group] = contest_of(self.event, group)
        return self._contests[group]

    def add(self, *facts: Fact) -> None:
        self.facts += facts
        self.event = apply_facts(self.event, facts)
        self._contests.clear()

    def change_match(self, group: GroupId, number: int, old: Match, new: Match) -> None:
        if new != old:
            self.add(BoardsChanged(group, number, (new,), (), {}))
