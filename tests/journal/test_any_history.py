"""Whatever an arbiter does and undoes, in any format, the journal tells the same story."""

import json
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from roundwise.formats.journal_json import as_line, decode_change
from roundwise.journal.changes import NO_EVENT, replay
from roundwise.model.consistency import check_consistent
from roundwise.model.contest import contests
from roundwise.model.errors import RoundwiseError
from roundwise.sports.presets import PRESETS
from roundwise.standings.table import standings
from tests.support.journal import Journal
from tests.support.random_commands import Chooser, entered, onward

CHANCE = st.integers(0, 10**9).map(Random)


def content(event):
    return replace(event, version=0, next_id=0)


class Arbiter(RuleBasedStateMachine):
    preset = ""

    @initialize(entrants=st.integers(4, 11), chance=CHANCE)
    def enter(self, entrants, chance):
        self.journal = Journal(entered(self.preset, entrants, chance))
        self.replayed = NO_EVENT

    @rule(chance=CHANCE)
    def take_the_next_step(self, chance):
        for command in onward(self.journal.event, chance):
            self.attempt(command)

    @rule(chance=CHANCE)
    def do_anything(self, chance):
        for _ in range(5):
            self.attempt(Chooser(self.journal.event, chance).command())

    @rule(chance=CHANCE)
    def do_anything_and_take_it_back(self, chance):
        before = self.journal.event
        if version := self.attempt(Chooser(before, chance).command()):
            self.journal.undo(version)
            assert content(self.journal.event) == content(before)

    @rule(chance=CHANCE)
    def undo_anything(self, chance):
        with suppress(RoundwiseError):
            self.journal.undo(max(1, self.journal.event.version - chance.randrange(12)))

    def attempt(self, command):
        with suppress(RoundwiseError):
            return self.journal.run(command)

    @invariant()
    def replay_of_what_is_stored_equals_the_live_state(self):
        stored = map(as_line, self.journal.changes[self.replayed.version :])
        self.replayed = replay((decode_change(json.loads(line)) for line in stored), self.replayed)
        assert self.replayed == self.journal.event

    @invariant()
    def the_event_is_consistent_and_can_be_ranked(self):
        check_consistent(self.journal.event)
        for contest in contests(self.journal.event):
            assert {row.entrant for row in standings(contest).rows} == set(contest.cards)


@pytest.mark.parametrize("preset", PRESETS)
def test_random_commands_and_undos_keep_the_journal_true(preset):
    machine = type("Arbiter", (Arbiter,), {"preset": preset})
    run_state_machine_as_test(machine, settings=settings(max_examples=6, stateful_step_count=40))
