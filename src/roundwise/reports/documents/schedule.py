"""Every round of a round robin in all its groups, played or still to come."""

from collections.abc import Iterator
from typing import NamedTuple

from roundwise.model.contest import Contest
from roundwise.model.limits import MAX_ROUNDS
from roundwise.model.people import EntrantId
from roundwise.model.results import Bye
from roundwise.model.text import say
from roundwise.pairing.registry import system_for
from roundwise.pairing.schedules.qualifying import groups_of
from roundwise.pairing.system import Request
from roundwise.reports import phrases
from roundwise.reports.document import Align, Column, Document, Row, Table, Tone
from roundwise.reports.printable import Order, Printable, Scope


class Meeting(NamedTuple):
    first: EntrantId
    second: EntrantId
    result: str = ""


class ScheduledRound(NamedTuple):
    number: int
    meetings: list[Meeting]
    resting: list[EntrantId]


def has_schedule(contest: Contest) -> bool:
    traits = contest.rules.traits
    return traits.fixed_schedule and traits.follows_a_draw


def scheduled_rounds(contest: Contest) -> Iterator[ScheduledRound]:
    """None for a field that is too small or too large to be played."""
    system, field = system_for(contest.rules.system), tuple(each.id for each in contest.entrants)
    for round_ in contest.rounds:
        matches = round_.matches.values()
        meetings = [Meeting(*each.sides, phrases.match_result(contest, each)) for each in matches]
        yield ScheduledRound(round_.number, meetings, _resting(dict(round_.byes)))
    last = system.round_count(contest)
    if len(field) > 1 and last <= MAX_ROUNDS:
        for number in range(len(contest.rounds) + 1, last + 1):
            pairing = system.pair(contest, Request(number, field))
            meetings = [Meeting(board.first, board.second) for board in pairing.boards]
            yield ScheduledRound(number, meetings, _resting(pairing.byes))


def _resting(byes: dict[EntrantId, Bye]) -> list[EntrantId]:
    return [who for who, bye in byes.items() if bye is Bye.REST]


def build(contest: Contest, order: Order) -> Document:
    groups = groups_of(contest)
    first, second = phrases.sides_of_match(contest)
    columns = (
        Column(first, Align.LEFT, Tone.STRONG, elastic=True),
        Column(say("Result"), room=4.5),
        Column(second, Align.LEFT, Tone.STRONG, elastic=True),
    )
    tables = [
        Table(columns, list(_rows(group, each)), _title(group, each.number))
        for group in groups
        for each in scheduled_rounds(group)
    ]
    title = contest.title.removesuffix(contest.group.name).removesuffix(" · ")
    facts = list(phrases.event_facts(contest))
    return Document(contest.event.details.name, say("Schedule"), tables, title, facts)


def _title(contest: Contest, number: int) -> str:
    name, start = str(say("Round {number}", number=number)), contest.phase.starts.get(number, "")
    return " · ".join(filter(None, (contest.group.name, name, start)))


def _rows(contest: Contest, round_: ScheduledRound) -> Iterator[Row]:
    for first, second, result in round_.meetings:
        names = phrases.entrant_name(contest, first), phrases.entrant_name(contest, second)
        yield Row((names[0], result or "–", names[1]))
    for who in round_.resting:
        yield Row((phrases.entrant_name(contest, who), "", Bye.REST.label), minor=True)


PRINTABLE = Printable(
    "schedule",
    say("Schedule"),
    say("Who meets whom in every round, with the results so far."),
    Scope.EVENT,
    build,
    has_schedule,
)
