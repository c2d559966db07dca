"""A table stays as it stood, whoever enters later."""

from random import Random

import pytest

from roundwise.journal.changes import execute
from roundwise.journal.players.roster import AddPlayers, Entry
from roundwise.journal.players.teams import AddTeams, Squad
from roundwise.model.contest import contest_of
from roundwise.model.results import Bye
from roundwise.sports.presets import PRESETS, preset_for
from roundwise.standings.table import standings
from tests.support.random_commands import entered, onward, somebody

OPEN_TO_LATE_ENTRIES = [key for key in PRESETS if preset_for(key).rules.traits.late_entries]


def played(event, rounds, chance):
    while len((contest := contest_of(event)).rounds) < rounds or contest.rounds[-1].unfinished:
        event = execute(event, *onward(event, chance))
    return event


def joined(event, chance, missed):
    contest = contest_of(event)
    size = len(contest.entrants[0].members)
    entries = tuple(Entry(somebody(chance, contest.sport)) for _ in range(size))
    if contest.enters.squads:
        return execute(event, AddTeams(contest.section.id, (Squad("Late", entries),)))
    return execute(event, AddPlayers(contest.section.id, entries, missed))


def table(event, number=None):
    return standings(contest_of(event), after_round=number).rows


@pytest.mark.parametrize("preset", OPEN_TO_LATE_ENTRIES)
def test_a_newcomer_changes_no_table_before_the_first_round_played(preset):
    chance = Random(preset)
    event = played(entered(preset, 9, chance), 2, chance)
    before = [table(event, number) for number in (1, 2)]
    event = joined(event, chance, Bye.ABSENT)
    *others, newcomer = table(event)
    assert (tuple(others), newcomer.place) == (before[1], None)
    assert standings(contest_of(event)).working(newcomer.entrant, 0).value == newcomer.values[0]
    event = played(event, 3, chance)
    assert [table(event, number) for number in (1, 2)] == before
    assert len(table(event, 3)) == 10


@pytest.mark.parametrize("preset", ["chess-club", "keizer"])
def test_byes_for_missed_rounds_count_from_the_table_of_the_day_of_entry(preset):
    chance = Random(preset)
    event = played(entered(preset, 9, chance), 2, chance)
    first = table(event, 1)
    event = joined(event, chance, Bye.HALF)
    second = table(event)
    assert all(row.place for row in second)
    event = played(event, 3, chance)
    assert (table(event, 1), table(event, 2)) == (first, second)
