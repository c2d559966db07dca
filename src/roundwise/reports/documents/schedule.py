"""Every round of a round robin in all its groups, played or still to come."""

from collections.abc import Iterator

from roundwise.model.contest import Contest
from roundwise.model.results import Bye
from roundwise.model.text import Text, joined, say
from roundwise.pairing.schedules.qualifying import groups_of
from roundwise.reports.document import Align, Column, Document, Name, Row, Table, Tone
from roundwise.reports.printable import Order, Printable, Scope
from roundwise.views.facts import event_facts
from roundwise.views.rounds import side_headings
from roundwise.views.schedule import ScheduledRound, has_schedule, scheduled_rounds


def build(contest: Contest, order: Order) -> Document:
    groups = groups_of(contest)
    first, second = side_headings(contest)
    columns = (
        Column(first, Align.LEFT, Tone.STRONG, elastic=True),
        Column(say("Result"), room=4.5),
        Column(second, Align.LEFT, Tone.STRONG, elastic=True),
    )
    tables = [
        Table(columns, list(_rows(each)), _title(group, each))
        for group in groups
        for each in scheduled_rounds(group)
    ]
    title = contest.title.removesuffix(contest.group.name).removesuffix(" · ")
    facts = event_facts(contest)
    return Document(contest.event.details.name, say("Schedule"), tables, title, facts)


def _title(contest: Contest, round_: ScheduledRound) -> Text:
    name = say("Round {number}", number=round_.number)
    return joined(" · ", filter(None, (contest.group.name, name, round_.start)))


def _rows(round_: ScheduledRound) -> Iterator[Row]:
    for first, second, score in round_.meetings:
        yield Row((Name.of(first), score or "–", Name.of(second)))
    for who in round_.resting:
        yield Row((Name.of(who), "", Bye.REST.label), minor=True)


PRINTABLE = Printable(
    "schedule",
    say("Schedule"),
    say("Who meets whom in every round, with the results so far."),
    Scope.EVENT,
    build,
    has_schedule,
)
