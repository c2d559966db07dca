"""An event in memory with its journal, for tests of commands and undo."""

from roundwise.journal.changes import NO_EVENT, Change, replay
from roundwise.journal.results import RecordResult
from roundwise.journal.rounds import PairRound, PublishRound
from roundwise.journal.setup import CreateEvent
from roundwise.journal.undo import undo
from roundwise.model.contest import contest_of
from roundwise.model.results import FIRST_WINS


class Journal:
    def __init__(self, event):
        self.event, self.changes = NO_EVENT, []
        self.run(CreateEvent(event))
        self.group = self.contest.group.id
        self.section = self.contest.section.id

    @property
    def contest(self):
        return contest_of(self.event)

    def run(self, command):
        """Gives the change's version, or ``None`` if nothing changed."""
        decision = command.decide(self.event)
        return self._append(Change.after(self.event, decision)) if decision.facts else None

    def undo(self, version):
        return self._append(undo(self.changes, version))

    def _append(self, change):
        self.event = replay([change], self.event)
        self.changes.append(change)
        return change.version

    def who(self, name):
        """The id of the entrant whose name starts like this."""
        contest = self.contest
        return next(each.id for each in contest.entrants if contest.name(each.id).startswith(name))

    def matches(self, number):
        return list(self.contest.round(number).matches.values())

    def publish(self):
        number = len(self.contest.rounds) + 1
        self.run(PairRound(self.group, number))
        self.run(PublishRound(self.group, number, confirmed=True))
        return number

    def play(self, rounds=1, result=FIRST_WINS):
        for _ in range(rounds):
            for match in self.matches(self.publish()):
                for game in range(len(match.games)):
                    self.run(RecordResult(match.id, result, game=game))
        return self
