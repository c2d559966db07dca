"""Erase what an event holds about people, from the store and from its backups."""

import json
import re
import secrets
from collections.abc import Iterator
from dataclasses import fields
from typing import Any

from roundwise.formats.journal_json import decode_change, to_plain
from roundwise.journal.command import confirm
from roundwise.model.errors import NotFound
from roundwise.model.people import Person, Personal, PersonId
from roundwise.model.text import Text, say
from roundwise.service.events.stored_event import StoredEvent
from roundwise.service.safekeeping.backups import discard_backups
from roundwise.store import events
from roundwise.store.applications import forget_applicant
from roundwise.store.personal import erase_personal, write_personal

_PERSON_FIELDS = {each.name for each in fields(Person)}


def _for_good() -> list[Text]:
    return [say("This cannot be undone. The event's backups are replaced by a new one.")]


def erase_personal_data(stored: StoredEvent, confirmed: bool) -> None:
    confirm(say("Erase all birth dates, contacts and entry forms?"), _for_good(), confirmed)
    with stored.database.writing() as connection:
        erase_personal(connection, stored.id)
    _leave_no_copy(stored)


def redact_name(stored: StoredEvent, person: PersonId, confirmed: bool) -> None:
    """Rewrite the journal as if the person had entered without a name. Their results stay."""
    if person not in stored.event.people:
        raise NotFound(say("That player is no longer in this event."))
    name = stored.event.people[person].name
    confirm(say("Remove the name of {name} everywhere?", name=name), _for_good(), confirmed)
    alias = str(say("Anonymous {n}", n=person))
    with stored.database.writing() as connection:
        version = events.listing(connection, stored.id, lock=True).version
        records = list(map(json.loads, events.read_lines(connection, stored.id, 0, version)))
        names = set()
        for entry in _objects(records):
            if entry.keys() >= _PERSON_FIELDS and entry["id"] == person:
                names.add(entry["name"])
                entry.update(to_plain(Person(person, alias, entry["rating"], rank=entry["rank"])))
        _rename_in_sentences(records, person, names, alias)
        events.rewrite(
            connection, stored.id, list(map(decode_change, records)), secrets.token_hex(8)
        )
        write_personal(connection, stored.id, {person: Personal()})
        forget_applicant(connection, stored.id, names)
    _leave_no_copy(stored)


def _rename_in_sentences(records: list[Any], person: PersonId, names: set[str], alias: str) -> None:
    spellings = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    # A value is one name or a list of names, so "Ana" must not be found in "Ana Ruiz".
    whole_name = re.compile(rf"(?:^|(?<=[,;/] ))(?:{spellings})(?=$|[,;] | /)")

    def renamed(value: Any) -> Any:
        return whole_name.sub(lambda _: alias, value) if isinstance(value, str) else value

    for entry in _objects(records):
        if entry.keys() >= {"template", "values"}:
            entry["values"] = {key: renamed(value) for key, value in entry["values"].items()}
        elif entry.keys() == {"name", "people"} and person in entry["people"]:
            entry["name"] = renamed(entry["name"])
        elif kind := next((each for each in ("listed", "joined") if each in entry), None):
            entry[kind] = list(map(renamed, entry[kind]))
        elif entry.get("by") in names:
            entry["by"] = alias


def _objects(value: Any) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _objects(part)


def _leave_no_copy(stored: StoredEvent) -> None:
    stored.database.flush()
    discard_backups(stored.database, stored.id)
    stored.back_up()
