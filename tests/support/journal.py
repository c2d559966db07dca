"""An event in memory with its journal, for tests of commands and undo."""

from roundwise.journal.memory import MemoryJournal
from roundwise.journal.results.recording import RecordResult
from roundwise.journal.rounds.pairing import PairRound
from roundwise.journal.rounds.publishing import PublishRound
from roundwise.model.contest import contest_of
from roundwise.model.results import FIRST_WINS


class Journal(MemoryJournal):
    def __init__(self, event):
        super().__init__(event)
        self.group = self.contest.group.id
        self.section = self.contest.section.id

    @property
    def contest(self):
        return contest_of(self.event)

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
