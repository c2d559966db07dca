"""A whole section at a glance: its final places, and the table of every group."""

from dataclasses import replace

from roundwise.model.category import Category
from roundwise.model.contest import Contest
from roundwise.model.text import say
from roundwise.pairing.schedules.qualifying import groups_of, is_over
from roundwise.reports.document import Align, Column, Document, Name, Row, Table, Tone
from roundwise.reports.documents.standings import listing
from roundwise.reports.printable import Order, Printable, Scope
from roundwise.views.facts import event_facts
from roundwise.views.places import places_view
from roundwise.views.standings import standings_view

_PLACES = (
    Column(say("Place")),
    Column(say("Name"), Align.LEFT, Tone.STRONG, elastic=True),
    Column(say("Last played in"), Align.LEFT, Tone.QUIET),
)


def _tabled(contest: Contest) -> list[Contest]:
    phases = [each for each in contest.section.phases if not each.rules.traits.elimination]
    return [group for phase in phases for group in groups_of(contest, phase) if group.entrants]


def _document(contest: Contest, printable: Printable, tables: list[Table], over: bool) -> Document:
    return Document(
        contest.event.details.name,
        printable.title,
        tables,
        contest.section.settings.name if contest.event.sections[1:] else "",
        event_facts(contest),
        "" if over else say("Provisional"),
        type_sizes=(11, 16),
    )


def _tables(contest: Contest, order: Order) -> Document:
    groups = _tabled(contest)
    tables = [
        replace(listing(standings_view(each), Category()), title=each.group.name or each.title)
        for each in groups
    ]
    return _document(contest, GROUP_TABLES, tables, all(map(is_over, groups)))


def _places(contest: Contest, order: Order) -> Document:
    over = all(map(is_over, groups_of(contest, contest.section.phases[-1])))
    rows = [
        Row((str(place), Name.of(who), last.group.name or last.phase.name))
        for place, who, last in places_view(contest)
    ]
    return _document(contest, FINAL_PLACES, [Table(_PLACES, rows)], over)


GROUP_TABLES = Printable(
    "group-tables",
    say("Group tables"),
    say("The standings of all groups together."),
    Scope.EVENT,
    _tables,
    lambda contest: any(phase.groups[1:] for phase in contest.section.phases),
)
FINAL_PLACES = Printable(
    "final-places",
    say("Final places"),
    say("Everybody in order, through all the phases."),
    Scope.EVENT,
    _places,
    lambda contest: any(group.rounds for x in contest.section.phases[1:] for group in x.groups),
)
