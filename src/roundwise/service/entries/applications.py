"""Taking entry forms from the public, and the organiser's answer to each."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from itertools import chain

from sqlalchemy import Connection

from roundwise.journal.changes import Change, Together, apply_facts
from roundwise.journal.command import Command, confirm
from roundwise.journal.players.attendance import BookBye
from roundwise.journal.players.roster import AddPlayers, Entry
from roundwise.journal.players.teams import AddTeams, Squad
from roundwise.model.errors import NotFound, Refused, RoundwiseError
from roundwise.model.event import Event, SectionId
from roundwise.model.limits import MAX_ENTRANTS
from roundwise.model.people import EntrantId
from roundwise.model.text import Text, joined, listed, say, say_count
from roundwise.service.clock import now
from roundwise.service.entries.vetting import (
    Flag,
    Vetting,
    byes_lost,
    byes_to_give,
    entered,
    places_free,
    places_taken,
    takes_entries,
)
from roundwise.service.events.stored_event import StoredEvent
from roundwise.store import applications as rows
from roundwise.store.applications import Application as Application
from roundwise.store.applications import EntryForm as EntryForm
from roundwise.store.applications import State as State
from roundwise.store.personal import read_personal, write_personal
from roundwise.views.announcement import opening_contest, requested_bye


def why_closed(event: Event) -> Text | None:
    told = event.announcement
    if not told.entries_open or not any(map(takes_entries, event.sections)):
        return say("This event is not taking entries.")
    if told.closing_day and told.closing_day < date.today().isoformat():
        return say("The last day for entries has passed.")
    return None


def applications(stored: StoredEvent) -> list[Application]:
    with stored.database.reading() as connection:
        return rows.read_applications(connection, stored.id)


def piles(
    event: Event, every: list[Application]
) -> dict[State, list[tuple[Application, list[Flag]]]]:
    """The forms of those who are not entered, with the flags of any that awaits an answer."""
    found: dict[State, list[tuple[Application, list[Flag]]]] = {state: [] for state in State}
    vetting, inside = Vetting(event), entered(event)
    for each in every:
        if each.state in (State.NEW, State.WAITING):
            found[each.state].append((each, vetting.next_flags(each.form)))
        elif each.entrant not in inside:
            # Its approval was undone, or the entrant was removed.
            found[State.DECLINED].append((each, []))
    return found


def send_in(stored: StoredEvent, form: EntryForm) -> State:
    """Whoever waits has first claim to a free place. A form that is sent twice counts once."""
    outcome = []

    def record(connection: Connection, event: Event) -> None:
        if reason := why_closed(event):
            raise Refused(reason)
        state, counts = (
            rows.open_state_of(connection, stored.id, form),
            rows.counts(connection, stored.id),
        )
        if state is None:
            if sum(counts.values()) >= MAX_ENTRANTS:
                raise Refused(say("This event is not taking entries."))
            most = event.announcement.most_entries
            full = most and places_taken(event) + counts[State.NEW] + counts[State.WAITING] >= most
            state = State.WAITING if full else State.NEW
            rows.add_application(connection, stored.id, form, state, now())
        outcome.append(state)

    stored.transact(record)
    return outcome[0]


def approve(
    stored: StoredEvent,
    numbers: Sequence[int],
    section: SectionId | None = None,
    confirmed: bool = False,
) -> Change | None:
    """Enter the applicants and mark their forms, all or none. A flagged one needs confirming."""

    def decide(connection: Connection, event: Event) -> Change | None:
        every = {each.number: each for each in rows.read_applications(connection, stored.id)}
        if not every.keys() >= set(numbers):
            raise _gone()
        already = entered(event)
        chosen = [every[n] for n in dict.fromkeys(numbers) if every[n].entrant not in already]
        forms = [replace(each.form, section=section or each.form.section) for each in chosen]
        known = replace(event, personal=read_personal(connection, stored.id))
        _confirm(known, forms, confirmed, on_a_page=stored.consent is not None)
        commands, names, after = list[Command](), list[str](), event
        for application, form in zip(chosen, forms, strict=True):
            after, entrant = _enter(after, form, commands)
            rows.set_state(connection, stored.id, application.number, State.APPROVED, entrant)
            names.append(after.name_of(after.section(form.section).entrants[entrant]))
        summary = say_count(
            "Approved the entry of {names}.",
            "Approved the entries of {names}.",
            len(names),
            names=listed(names, most=3),
        )
        told = (byes_lost(event, form, name) for form, name in zip(forms, names, strict=True))
        if lost := list(chain.from_iterable(told)):
            summary = joined(" ", [summary, *lost])
        decision = Together(summary, tuple(commands)).decide(event)
        write_personal(connection, stored.id, decision.personal)
        return Change.after(event, replace(decision, summary=summary)) if commands else None

    return stored.transact(decide)


def _confirm(event: Event, forms: list[EntryForm], confirmed: bool, on_a_page: bool) -> None:
    """These warnings can tell an age, so they are kept out of the journal."""
    vetting = Vetting(event)
    warnings = [flag.reason for form in forms for flag in vetting.next_flags(form)]
    if on_a_page:  # A program is not asked about these, and reads them in the summary.
        warnings += [lost for form in forms for lost in byes_lost(event, form, form.name)]
    most, free = event.announcement.most_entries or 0, places_free(event)
    if free is not None and len(forms) > free:
        warnings.append(
            say_count(
                "That goes beyond the limit of one entry.",
                "That goes beyond the limit of {n} entries.",
                most,
            )
        )
    names = listed((form.name for form in forms), most=3)
    confirm(say("Approve {names} all the same?", names=names), warnings, confirmed)


def _enter(event: Event, form: EntryForm, commands: list[Command]) -> tuple[Event, EntrantId]:
    section = event.section(form.section)
    first, *others = form.people
    entries = (Entry(first, form.personal), *map(Entry, others))
    adding: Command = AddPlayers(section.id, entries)
    if others or section.enters.squads:
        adding = AddTeams(section.id, (Squad(form.team, entries),))
    try:
        event = apply_facts(event, adding.decide(event).facts)
    except RoundwiseError as error:
        raise Refused(say("{name}: {reason}", name=form.name, reason=error.reason)) from None
    contest = opening_contest(event, event.section(section.id))
    entrant = max(contest.section.entrants)
    byes = byes_to_give(contest, form)
    commands += [
        adding,
        *(BookBye(contest.group.id, entrant, n, requested_bye(contest)) for n in byes),
    ]
    return event, entrant


def leave_out(stored: StoredEvent, number: int, state: State | None) -> str:
    """To the waiting list or the declined, or with ``None`` out of the store. Gives the name."""
    names = []

    def record(connection: Connection, event: Event) -> None:
        found = rows.read_applications(connection, stored.id, number) if 0 < number < 2**31 else []
        if not found:
            raise _gone()
        names.append(found[0].form.name)
        if found[0].entrant in entered(event):
            raise Refused(say("{name} is entered. Remove or withdraw them first.", name=names[0]))
        if state is None:
            rows.delete_applications(connection, stored.id, [number])
        else:
            rows.set_state(connection, stored.id, number, state)

    stored.transact(record)
    return names[0]


def _gone() -> NotFound:
    return NotFound(say("That entry form is no longer here."))
