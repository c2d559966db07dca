"""The command that changes the announcement, and with it opens or closes the entry form."""

from dataclasses import dataclass, replace
from datetime import date

from roundwise.journal.checks import check_between, one_line
from roundwise.journal.command import UNCHANGED, Command, Decision
from roundwise.journal.facts.announcement import AnnouncementSet
from roundwise.model.announcement import Announcement
from roundwise.model.errors import InvalidInput
from roundwise.model.event import Event
from roundwise.model.limits import MAX_ENTRANTS, MAX_ROUNDS
from roundwise.model.text import say, say_count

MAX_NOTES = 3000


@dataclass(frozen=True)
class SetAnnouncement(Command):
    announcement: Announcement

    def decide(self, event: Event) -> Decision:
        old, new = event.announcement, _tidied(self.announcement)
        if new == old:
            return UNCHANGED
        summary = say("Changed the announcement.", id="announcement.changed")
        if replace(new, entries_open=old.entries_open) == old:
            summary = (
                say("Opened the entries.", id="entries.opened")
                if new.entries_open
                else say("Closed the entries.", id="entries.closed")
            )
        return Decision(summary, [AnnouncementSet(new)])


def _tidied(said: Announcement) -> Announcement:
    check_between(said.most_byes, 0, MAX_ROUNDS, say("The number of byes"))
    check_between(said.most_entries, 2, MAX_ENTRANTS, say("The limit on entries"))
    check_between(said.max_age, 1, 120, say("The age limit"))
    return replace(
        said,
        venue=one_line(said.venue, say("The venue")),
        check_in=one_line(said.check_in, say("The check-in time")),
        fee=one_line(said.fee, say("The entry fee")),
        bye_deadline=one_line(said.bye_deadline, say("The deadline for byes")),
        rated=one_line(said.rated, say("The line on rating and membership")),
        prizes=one_line(said.prizes, say("The line on prizes")),
        withdrawing=one_line(said.withdrawing, say("The line on withdrawing")),
        organiser=one_line(said.organiser, say("The organiser’s contact")),
        notes=_paragraphs(said.notes),
        closing_day=_day(said.closing_day),
    )


def _paragraphs(text: str) -> str:
    if len(text) > MAX_NOTES:
        raise InvalidInput(
            say_count(
                "The notes are longer than {n} character.",
                "The notes are longer than {n} characters.",
                MAX_NOTES,
            )
        )
    lines = ("".join(filter(str.isprintable, " ".join(x.split()))) for x in text.splitlines())
    return "\n".join(filter(None, map(str.strip, lines)))


def _day(text: str) -> str:
    try:
        return date.fromisoformat(text).isoformat() if text else ""
    except ValueError:
        raise InvalidInput(say("Give the last day for entries as 2027-03-06.")) from None
