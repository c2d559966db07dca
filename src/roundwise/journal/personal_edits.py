"""What a change did to birth dates and contacts. It is kept beside the journal, to be erasable."""

from collections.abc import Iterable, Mapping
from dataclasses import fields, replace
from enum import StrEnum
from typing import NamedTuple

from roundwise.journal.changes import Change
from roundwise.model.errors import Refused
from roundwise.model.event import Event
from roundwise.model.people import Personal, PersonId
from roundwise.model.text import listed, say

Known = Mapping[PersonId, Personal]


class Detail(StrEnum):
    BORN = "born"
    CONTACT = "contact"
    EMERGENCY_CONTACT = "emergency_contact"


class Edit(NamedTuple):
    person: PersonId
    detail: Detail
    was: str
    became: str


def edits(before: Event, known: Known, written: Known) -> list[Edit]:
    """A newcomer's details are no edit: they leave and return with the person."""
    return [
        Edit(who, Detail(each.name), was, became)
        for who, new in written.items()
        if who in before.people
        for each in fields(Personal)
        if (was := getattr(known.get(who, Personal()), each.name))
        != (became := getattr(new, each.name))
    ]


def line_for(event: Event, made: Iterable[Edit]) -> Change | None:
    """Edits that come without any fact still get a line in the history, to be undone by."""
    people = [event.people[who].mention for who in dict.fromkeys(each.person for each in made)]
    if not people:
        return None
    summary = say(
        "Changed the birth date or a contact of {names}.",
        id="entrant.personal-changed",
        names=listed(people, most=3),
    )
    return Change(event.version + 1, summary, ())


def taken_back(change: Change, known: Known, made: Iterable[Edit]) -> dict[PersonId, Personal]:
    """What to store when ``change``, the undo of the one that made these edits, is saved."""
    restored: dict[PersonId, Personal] = {}
    for who, detail, was, became in made:
        present = restored.get(who) or known.get(who, Personal())
        if getattr(present, detail) != became:
            reason = say(
                "This cannot be undone, because the same birth date or contact has changed since.",
                id="undo.personal-changed",
            )
            raise Refused(reason)
        restored[who] = replace(present, **{detail.value: was})
    if not (restored or change.facts):
        reason = say(
            "This cannot be undone, because the earlier birth date or contact is not kept here.",
            id="undo.personal-erased",
        )
        raise Refused(reason)
    return restored
