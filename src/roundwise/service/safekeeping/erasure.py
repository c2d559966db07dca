"""Erase what an event holds about people, from the store and from its backups."""

import secrets

from roundwise.journal.command import confirm
from roundwise.model.errors import NotFound
from roundwise.model.people import Personal, PersonId
from roundwise.model.text import Text, say
from roundwise.service.events.stored_event import StoredEvent
from roundwise.service.safekeeping.anonymous import without_name
from roundwise.service.safekeeping.backups import discard_backups
from roundwise.store import events
from roundwise.store.applications import forget_applicant
from roundwise.store.personal import erase_personal, write_personal


def _for_good() -> list[Text]:
    return [say("This cannot be undone. The event's backups are replaced by a new one.")]


def erase_personal_data(stored: StoredEvent, confirmed: bool) -> None:
    confirm(say("Erase all birth dates, contacts and entry forms?"), _for_good(), confirmed)
    with stored.database.writing() as connection:
        erase_personal(connection, stored.id)
    _leave_no_copy(stored)


def redact_name(stored: StoredEvent, person: PersonId, confirmed: bool) -> None:
    """Rewrite the journal as if the person had entered without a name. Their results stay."""
    event = stored.event
    if person not in event.people:
        raise NotFound(say("That player is no longer in this event."))
    name = event.people[person].mention
    confirm(say("Remove the name of {name} everywhere?", name=name), _for_good(), confirmed)
    entrants = (each for section in event.sections for each in section.entrants.values())
    # A name that has left a squad is still on the squad's form, so only a namesake's is spared.
    namesakes = {
        each.id
        for each in entrants
        if person not in each.members and any(event.people[x].name == name for x in each.members)
    }
    with stored.database.writing() as connection:
        version = events.listing(connection, stored.id, lock=True).version
        journal, names = without_name(
            events.read_changes(connection, stored.id, 0, version), person
        )
        events.rewrite(connection, stored.id, journal, secrets.token_hex(8))
        write_personal(connection, stored.id, {person: Personal()})
        forget_applicant(connection, stored.id, names, spared=namesakes)
    _leave_no_copy(stored)


def _leave_no_copy(stored: StoredEvent) -> None:
    stored.database.flush()
    discard_backups(stored.database, stored.id)
    stored.back_up()
