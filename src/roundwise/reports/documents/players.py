"""The list of entrants by starting number. A team's squad follows it."""

from collections.abc import Iterator

from roundwise.model.contest import Contest
from roundwise.model.people import Entrant, Person
from roundwise.model.text import say
from roundwise.ratings.registry import rating_policy
from roundwise.reports import phrases
from roundwise.reports.document import Align, Column, Document, Row, Table, Tone, Words
from roundwise.reports.printable import Order, Printable, Scope
from roundwise.views.facts import Fact

_COLUMNS = (
    Column(say("No.")),
    Column(say("Title"), Align.LEFT, Tone.QUIET, optional=True),
    Column(say("Name"), Align.LEFT, Tone.STRONG, elastic=True),
    Column(say("Rank"), Align.RIGHT, optional=True),
    Column(say("Rating"), Align.RIGHT, optional=True),
    Column(say("Fed."), Align.CENTRE, Tone.QUIET, optional=True),
    Column(say("Club"), Align.LEFT, Tone.QUIET, elastic=True, optional=True),
    Column(say("ID"), Align.RIGHT, Tone.QUIET, optional=True),
    Column("", Align.LEFT, Tone.QUIET, optional=True),
)


def build(contest: Contest, order: Order) -> Document:
    rows = [row for entrant in contest.entrants for row in _rows(contest, entrant)]
    return Document(
        contest.event.details.name,
        say("Teams") if contest.enters.on_boards or not contest.enters.people else say("Players"),
        [Table(_COLUMNS, rows, nested=any(row.minor for row in rows))],
        contest.title,
        [*phrases.event_facts(contest), Fact(say("Entries"), str(len(contest.entrants)))],
        type_sizes=(11, 16),
    )


def _rows(contest: Contest, entrant: Entrant) -> Iterator[Row]:
    members, number = contest.members(entrant.id), str(entrant.number)
    status = _status(contest, entrant)
    if len(members) == 1 and not entrant.name:
        yield Row((number, *_person(contest, members[0]), status))
        return
    rating = phrases.figure(contest.rating(entrant.id))
    yield Row((number, "", contest.name(entrant.id), "", rating, "", "", "", status))
    yield from (Row(("", *_person(contest, each), ""), minor=True) for each in members)


def _person(contest: Contest, person: Person) -> tuple[str, ...]:
    number = person.ids.get(rating_policy(contest.sport).id_body) or next(
        iter(person.ids.values()), ""
    )
    rating = phrases.figure(person.rating)
    return person.title, person.name, person.rank, rating, person.federation, person.club, number


def _status(contest: Contest, entrant: Entrant) -> Words:
    if contest.attendance(entrant.id).withdrawn_from is not None:
        return say("Withdrawn")
    return say("House player") if entrant.house else ""


PRINTABLE = Printable(
    "players",
    say("Player list"),
    say("Everybody by starting number, with rating and club."),
    Scope.EVENT,
    build,
)
