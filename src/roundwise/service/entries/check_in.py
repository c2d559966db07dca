"""Marking who has paid and who is here, and settling those who are not."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from sqlalchemy import Connection

from roundwise.journal.changes import Change, Together, apply_facts
from roundwise.journal.command import Command, Decision
from roundwise.journal.facts.groups import AttendanceSet
from roundwise.journal.players.attendance import BookBye, Reinstate, Withdraw
from roundwise.journal.players.roster import RemoveEntrant, find_entrant
from roundwise.model.contest import Contest, contest_of
from roundwise.model.errors import InvalidInput
from roundwise.model.event import Event
from roundwise.model.group import GroupId
from roundwise.model.people import EntrantId
from roundwise.model.results import Bye
from roundwise.model.text import listed, say, say_count
from roundwise.service.entries.absences import absentees, arrivals
from roundwise.service.events.stored_event import StoredEvent
from roundwise.store.entry_marks import Marks as Marks
from roundwise.store.entry_marks import read_marks, write_marks
from roundwise.views.announcement import requested_bye


class Settlement(StrEnum):
    WAIT = "wait"
    HERE = "here"
    HALF_BYE = "half"
    ZERO_BYE = "zero"
    WITHDRAW = "withdraw"


def marks(stored: StoredEvent) -> dict[EntrantId, Marks]:
    with stored.database.reading() as connection:
        return read_marks(connection, stored.id)


def mark(
    stored: StoredEvent, entrant: EntrantId, paid: bool | None, checked_in: bool | None
) -> None:
    """``None`` leaves a mark as it is, so that the desk and the till do not undo each other."""

    def record(connection: Connection, event: Event) -> None:
        find_entrant(event, entrant)
        old = read_marks(connection, stored.id).get(entrant, Marks())
        new = old._replace(
            paid=old.paid if paid is None else paid,
            checked_in=old.checked_in if checked_in is None else checked_in,
        )
        write_marks(connection, stored.id, {entrant: new})

    stored.transact(record)


def take_in_arrivals(stored: StoredEvent, group: GroupId, number: int) -> None:
    """Before a round is paired, whoever has come after all is due in it again."""

    def decide(connection: Connection, event: Event) -> Change | None:
        contest = contest_of(event, group)
        come = arrivals(contest, number, read_marks(connection, stored.id))
        commands = tuple(
            Reinstate(group, who)
            if contest.attendance(who).withdrawn_from == contest.attendance(who).no_show
            else BookBye(group, who, number, None)
            for who in come
        )
        summary = say_count(
            "{names} has checked in after all, and plays in round {round}.",
            "{names} have checked in after all, and play in round {round}.",
            len(come),
            id="check-in.after-all",
            names=listed(map(contest.name, come), most=3),
            round=number,
        )
        decision = replace(Together(summary, commands).decide(event), summary=summary)
        return Change.after(event, decision) if decision.facts else None

    if arrivals(stored.contest(group), number, marks(stored)):
        stored.transact(decide)


def settlements(contest: Contest) -> list[Settlement]:
    bye = requested_bye(contest)
    barred = {Settlement.HALF_BYE: bye is not Bye.HALF, Settlement.ZERO_BYE: bye is None}
    return [each for each in Settlement if not barred.get(each)]


def settle(
    stored: StoredEvent, group: GroupId, number: int, chosen: Mapping[EntrantId, Settlement]
) -> Change | None:
    """Somebody who has checked in meanwhile is left as they are."""

    def decide(connection: Connection, event: Event) -> Change | None:
        contest, marked = contest_of(event, group), read_marks(connection, stored.id)
        if not set(chosen.values()) <= set(settlements(contest)):
            raise InvalidInput(say("This format gives no such bye."))
        commands, staying = {}, {}
        for who in filter(chosen.__contains__, absentees(contest, number, marked)):
            old = marked.get(who, Marks())
            if chosen[who] is Settlement.WAIT:
                staying[who] = old._replace(awaited=number)
            elif chosen[who] is Settlement.HERE:
                staying[who] = old._replace(checked_in=True)
            else:
                commands[who] = _leaving_out(contest, number, who, chosen[who])
        write_marks(connection, stored.id, staying)
        names = listed(map(contest.name, commands), most=3)
        summary = say("Left {names} out of round {n}.", names=names, n=number)
        decision = Together(summary, tuple(commands.values())).decide(event)
        return Change.after(event, decision) if decision.facts else None

    return stored.transact(decide)


def _leaving_out(contest: Contest, number: int, who: EntrantId, how: Settlement) -> Command:
    if how is not Settlement.WITHDRAW:
        return _NoShow(BookBye(contest.group.id, who, number, Bye(how.value)))
    # In a draw, one who only withdrew would keep a line and forfeit every match.
    return (
        RemoveEntrant(who)
        if contest.rules.traits.follows_a_draw
        else _NoShow(Withdraw(contest.group.id, who, number))
    )


@dataclass(frozen=True)
class _NoShow(Command):
    """An absence that a check-in ends, unlike one that the entrant asked for."""

    absence: BookBye | Withdraw

    def decide(self, event: Event) -> Decision:
        group, who = self.absence.group, self.absence.entrant
        decision = self.absence.decide(event)
        left_out = contest_of(apply_facts(event, decision.facts), group).attendance(who)
        noted = AttendanceSet(group, who, replace(left_out, no_show=self.absence.number))
        return replace(decision, facts=[*decision.facts, noted])
