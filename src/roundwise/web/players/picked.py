"""A new player from a form, with whatever picking them from a rating list has filled in."""

from dataclasses import replace

from roundwise.journal.players.roster import Entry
from roundwise.model.people import Person
from roundwise.ratings.registry import SYSTEMS
from roundwise.web.frame.fields import Fields
from roundwise.web.players.fields import read_person, read_personal


def read_entry(form: Fields) -> Entry:
    person = read_person(form, Person(0, ""))
    keys = (detail.key for system in SYSTEMS.values() for detail in system.details)
    numbers = {key: form.optional_number(key) for key in keys}
    extras = {key: str(number) for key, number in numbers.items() if number is not None}
    return Entry(replace(person, extras=extras), read_personal(form) if form.text("born") else None)
