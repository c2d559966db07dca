"""Go events for tests: the real ones, and small ones made from ranks."""

import csv
from dataclasses import replace
from functools import cache

from roundwise.formats.registry import read_event
from roundwise.model.contest import contest_of
from roundwise.model.event import Settings
from roundwise.model.people import Person
from roundwise.sports.go import GO, MCMAHON_RULES
from tests.support.data import reference
from tests.support.events import crosstable

INDIVIDUAL = (
    *("nz-open-2020", "balma-2019", "toulouse-2024"),
    *("confucius-2018", "iberoamerican-2020", "egc-2013"),
)


def opened(data):
    return contest_of(read_event(data.encode() if isinstance(data, str) else data).event)


@cache
def real(name):
    return opened(reference(f"go/{name}").read_bytes())


def expected(name):
    return list(csv.DictReader(reference(f"go/{name}").read_text("utf-8").splitlines()))


def with_options(contest, **options):
    rules = replace(contest.rules, options={**contest.rules.options, **options})
    return replace(contest, phase=replace(contest.phase, rules=rules))


def go_event(players, histories=None, *, sport=None, rules=MCMAHON_RULES, **options):
    """Players are written ``5k``, ``5k:club`` or ``5k:club:country``; ``?`` is no rank."""
    parts = [[*each.split(":"), "", ""] for each in players.split()]
    people = [
        Person(n, f"Player {n}", rank=rank.strip("?"), club=club, federation=country)
        for n, (rank, club, country, *_) in enumerate(parts, 1)
    ]
    return crosstable(
        histories or "/" * (len(people) - 1),
        people=people,
        settings=Settings(sport=replace(GO, options=sport or {})),
        system=rules.system,
        ranking=rules.ranking,
        keep_apart=rules.keep_apart,
        options={**rules.options, **options},
    )
