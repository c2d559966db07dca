"""A journal for any preset, with its entrants in, and changes that several tests make to it."""

from dataclasses import replace
from random import Random

from roundwise.journal.settings.setup import AddSection, SetSettings
from roundwise.model.event import Settings
from roundwise.model.rules import Rules
from tests.support.journal import Journal
from tests.support.random_commands import entered


def event_of(preset, entrants=8):
    return Journal(entered(preset, entrants, Random(1)))


def top_seed(journal):
    return journal.contest.entrants[0]


def with_second_section(journal):
    journal.run(AddSection(Settings("Second"), Rules()))
    return journal.event.sections[1].id


def with_sport(journal, **change):
    old = journal.contest.section.settings
    return journal.run(
        SetSettings(journal.section, replace(old, sport=replace(old.sport, **change)))
    )
