"""The list of entrants by starting number. A team's squad follows it."""

from collections.abc import Iterator
from dataclasses import replace

from roundwise.model.contest import Contest, seeded_nationally
from roundwise.model.enters import Enters
from roundwise.model.people import Person
from roundwise.model.text import say
from roundwise.ratings.registry import rating_policy
from roundwise.reports.document import Align, Column, Document, Note, Row, Table, Tone
from roundwise.reports.printable import Order, Printable, Scope
from roundwise.views.entrants import seeded_by, seeding_legend
from roundwise.views.facts import Fact, event_facts
from roundwise.views.figures import figure
from roundwise.views.players import Listing, player_list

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
    rows = [row for each in player_list(contest) for row in _rows(contest, each)]
    legend = seeding_legend(contest)
    return Document(
        contest.event.details.name,
        say("Teams") if contest.enters.on_boards or not contest.enters.people else say("Players"),
        [
            Table(_COLUMNS, rows, nested=any(row.minor for row in rows)),
            *([Note(legend)] if legend else []),
        ],
        contest.title,
        [*event_facts(contest), Fact(say("Entries"), str(len(contest.entrants)))],
        type_sizes=(11, 16),
    )


def _rows(contest: Contest, listing: Listing) -> Iterator[Row]:
    who, status = listing.who, listing.status or ""
    if listing.alone:
        yield Row((str(who.number), *_person(contest, listing.alone), status))
        return
    rating = _rating(contest, list(listing.members), who.rating)
    yield Row((str(who.number), "", who.name, "", rating, "", "", "", status))
    yield from (Row(("", *_person(contest, each), ""), minor=True) for each in listing.members)


def _person(contest: Contest, person: Person) -> tuple[str, ...]:
    number = person.ids.get(rating_policy(contest.sport).id_body) or next(
        iter(person.ids.values()), ""
    )
    rating = _rating(contest, [person], person.rating)
    return person.title, person.name, person.rank, rating, person.federation, person.club, number


def _rating(contest: Contest, members: list[Person], own: int | None) -> str:
    national = any(seeded_nationally(each, contest.sport) for each in members)
    return seeded_by(contest, members) if national else figure(own)


def _worded(listed: Printable, enters: Enters) -> Printable:
    if not enters.people:
        listed = replace(listed, summary=say("Every team by starting number."))
    return replace(listed, title=say("Team list")) if enters.teams else listed


PRINTABLE = Printable(
    "players",
    say("Player list"),
    say("Everybody by starting number, with rating and club."),
    Scope.EVENT,
    build,
    worded=_worded,
)
