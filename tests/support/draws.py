"""Round robins, brackets and phases in memory. Entrants go by their starting numbers."""

from dataclasses import replace

from roundwise.journal.changes import execute
from roundwise.journal.players.roster import AddPlayers, Entry
from roundwise.journal.results.recording import RecordResult
from roundwise.journal.rounds.pairing import PairRound
from roundwise.journal.rounds.publishing import PublishRound, StartRound
from roundwise.journal.schedules.draws import DrawGroups
from roundwise.journal.schedules.phases import SetQualifiers
from roundwise.journal.settings.setup import new_event
from roundwise.model.contest import contest_of, contests
from roundwise.model.event import Details
from roundwise.model.people import Person
from roundwise.model.results import FIRST_WINS, SECOND_WINS
from roundwise.service.rounds.next_step import Step, next_step
from roundwise.sports.notations import notation_for
from roundwise.sports.presets import preset_for
from roundwise.standings.table import standings
from tests.support.journal import Journal


def drawn_event(preset, entrants, **options):
    """Its entrants are called P1, P2 and so on, strongest first."""
    preset = preset_for(preset)
    rules = replace(preset.rules, options={**preset.rules.options, **options})
    event = new_event(replace(preset, rules=rules), Details("Cup"), seed=1)
    entries = tuple(Entry(Person(0, f"P{n}", 2800 - n)) for n in range(1, entrants + 1))
    return execute(event, AddPlayers(event.sections[0].id, entries))


class Cup(Journal):
    def __init__(self, preset, entrants, **options):
        super().__init__(drawn_event(preset, entrants, **options))
        self.numbers = {each.id: each.number for each in self.contest.section.by_number}

    def entrant(self, number):
        return next(who for who, own in self.numbers.items() if own == number)

    @property
    def last(self):
        return list(contests(self.event))[-1]

    def sides(self, match):
        return tuple(self.numbers[who] for who in match.sides)

    def every_match(self):
        rounds = (each for contest in contests(self.event) for each in contest.rounds)
        return [match for each in rounds for match in each.matches.values()]

    def open_matches(self):
        return [match for match in self.every_match() if not match.finished]

    def match(self, one, other, which=-1):
        """By default the latest between two entrants."""
        return [each for each in self.every_match() if {*self.sides(each)} == {one, other}][which]

    def enter(self, one, other, *scores, game=None, which=-1, **options):
        """Type results as ``one`` sees them, into the open games or into the one given."""
        for score in scores:
            match = self.match(one, other, which)
            result = notation_for(self.contest.sport).read(score) if score else None
            if result and self.sides(match)[0] != one:
                result = result.mirrored
            index = [each.result for each in match.games].index(None) if game is None else game
            old = match.games[index].result
            version = self.run(RecordResult(match.id, result, old, index, True, **options))
        return version

    def favourite_wins(self, match):
        first, second = self.sides(match)
        if not notation_for(self.contest.sport).example:
            return FIRST_WINS if first < second else SECOND_WINS
        # The margin grows with the gap, so that no two records are alike.
        result = notation_for(self.contest.sport).read(f"{abs(first - second)}-0")
        return result if first < second else result.mirrored

    def step(self, result=None):
        """Do what the next step says. Gives false once there is nothing left to do."""
        step = next_step(self.contest)
        if step.step in (Step.ENTER_RESULTS, Step.PLAY):
            for match in (each for each in self.open_matches() if each.table):
                index = [each.result for each in match.games].index(None)
                self.run(RecordResult(match.id, (result or self.favourite_wins)(match), game=index))
        elif step.step is not Step.FINISHED:
            commands = {
                Step.DRAW_GROUPS: DrawGroups(step.group),
                Step.PAIR: PairRound(step.group, step.round, confirmed=True),
                Step.PUBLISH: PublishRound(step.group, step.round, confirmed=True),
                Step.START: StartRound(step.group, step.round, confirmed=True),
            }
            assert self.run(commands[step.step])
        return step.step is not Step.FINISHED

    def play_until(self, reached=lambda: False, result=None):
        while not reached() and self.step(result):
            pass
        return self

    def begin(self):
        return self.play_until(self.open_matches)

    def places(self, group=None):
        """By starting number."""
        contest = contest_of(self.event, group) if group else self.last
        return {self.numbers[row.entrant]: row.place for row in standings(contest).rows}

    def seeds(self):
        return [self.numbers[each.id] for each in self.last.entrants]


def one_qualifier_swapped():
    """Three groups send two each and the two best thirds, so a new third redraws the bracket."""
    cup = Cup("football-cup", 12)
    cup.run(SetQualifiers(cup.last.phase.id, 2, 2))
    cup.play_until(lambda: cup.last.rounds and not cup.last.rounds[0].unfinished)
    before = [slot.entrant for slot in cup.last.group.draw]
    matches = [
        match
        for contest in list(contests(cup.event))[:-1]
        for round_ in contest.rounds
        for match in round_.matches.values()
    ]
    for match in matches:
        for score in ("9-0", "0-9"):
            result = notation_for(cup.contest.sport).read(score)
            command = RecordResult(match.id, result, match.games[0].result, 0, True, True)
            version = cup.run(command)
            after = [slot.entrant for slot in cup.last.group.draw]
            cup.undo(version)
            moved = sum(was != now for was, now in zip(before, after, strict=True))
            if len(set(after) - set(before)) == 1 < moved:
                return cup, command, before
    raise AssertionError("no correction swaps one qualifier and redraws")


def level_groups(entrants, qualifiers, best_next):
    """Fours that are over. The favourite won each match 1-0, so all tables are alike."""
    cup = Cup("football-cup", entrants)
    cup.run(SetQualifiers(cup.last.phase.id, qualifiers, best_next))
    win = notation_for(cup.contest.sport).read("1-0")

    def result(match):
        first, second = cup.sides(match)
        return win if first < second else win.mirrored

    return cup.play_until(lambda: cup.last.group.draw, result)
