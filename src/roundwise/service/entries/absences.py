"""What check-in means for the next round: who is missing, and who has come after all."""

from collections.abc import Mapping
from dataclasses import replace

from roundwise.journal.changes import apply_facts
from roundwise.journal.players.attendance import joining
from roundwise.journal.rounds.basis import Basis
from roundwise.model.contest import Contest, contest_of
from roundwise.model.people import EntrantId
from roundwise.pairing.schedules.qualifying import groups_of, neighbour
from roundwise.store.entry_marks import Marks


def absentees(contest: Contest, number: int, marked: Mapping[EntrantId, Marks]) -> list[EntrantId]:
    """Those due in the next round to be published who have neither checked in nor played.

    There are none until somebody in the section has checked in, or once a draw is under way.
    """
    here = {who for who in contest.section.entrants if marked.get(who, Marks()).checked_in}
    if not here or number != len(contest.rounds) + 1 or neighbour(contest, -1):
        return []
    # A first draft that follows the starting numbers can still be made afresh.
    settled = contest.rounds or (contest.group.draw is not None and contest.section.started)
    if contest.rules.traits.follows_a_draw and settled:
        return []
    if late := joining(contest, number):
        contest = contest_of(apply_facts(contest.event, late), contest.group.id)
    due = ((each, who) for each in _settled_with(contest) for who in each.expected(number))
    return [
        who
        for each, who in due
        if who not in here
        and marked.get(who, Marks()).awaited != number
        and not each.entrant(who).house
        and not any(line.played for line in each.cards[who])
    ]


def arrivals(contest: Contest, number: int, marked: Mapping[EntrantId, Marks]) -> list[EntrantId]:
    """Those left out of the next round for not having checked in, who have done so since."""
    if number != len(contest.rounds) + 1:
        return []
    return [
        who
        for who, each in contest.group.attendance.items()
        if each.no_show is not None
        and marked.get(who, Marks()).checked_in
        and (each.no_show == each.withdrawn_from or each.no_show == number)
        and each.bye_in(number)
    ]


def _settled_with(contest: Contest) -> list[Contest]:
    """The groups of a draw start together."""
    return groups_of(contest) if contest.rules.traits.follows_a_draw else [contest]


def with_check_in(
    basis: Basis, contest: Contest, number: int, marked: Mapping[EntrantId, Marks]
) -> Basis:
    # A roll call has said who is here.
    awaited = () if contest.rules.traits.roll_call else absentees(contest, number, marked)
    return replace(basis, awaited=tuple(awaited), arrived=tuple(arrivals(contest, number, marked)))
