"""Take an entrant or a person out of an event, and leave no mention of them behind."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TypeVar

from roundwise.journal.fact import Fact
from roundwise.journal.facts.entries import EntrantsRemoved, PeopleRemoved
from roundwise.journal.facts.groups import AdjustmentsSet, AttendanceSet, TieOrdersSet
from roundwise.journal.facts.phases import DrawSet
from roundwise.journal.facts.prizes import PrizesSet
from roundwise.journal.facts.requests import RequestsSet
from roundwise.journal.facts.rounds import BoardsChanged, RoundRemoved
from roundwise.journal.facts.setup import RulesSet
from roundwise.journal.players.numbering import renumbered
from roundwise.model.contest import Contest, contests
from roundwise.model.errors import Refused
from roundwise.model.event import Event, Phase, Section
from roundwise.model.group import ALWAYS_PRESENT, Group
from roundwise.model.people import EntrantId, PersonId
from roundwise.model.rules import KeepApart, VirtualPoints
from roundwise.model.text import say

_Listing = TypeVar("_Listing", KeepApart, VirtualPoints)


def people_gone(event: Event, leaving: Iterable[PersonId]) -> list[Fact]:
    """Remove those of ``leaving`` whom no entrant and no game still names."""
    gone = set(leaving)
    for section in event.sections:
        gone -= {who for entrant in section.entrants.values() for who in entrant.members}
        gone -= {who for game in section.extra_games for who in game.players}
    if gone:
        gone -= fielded(event)
    return [PeopleRemoved(tuple(sorted(gone)))] if gone else []


def fielded(event: Event) -> set[PersonId]:
    rounds = (each for section in event.sections for each in section.all_rounds())
    games = (game for each in rounds for match in each.matches.values() for game in match.games)
    return {who for game in games for line_up in game.players for who in line_up}


def struck_out(event: Event, section: Section, who: EntrantId) -> list[Fact]:
    """Refuses for somebody who has been paired."""
    facts: list[Fact] = []
    for contest in contests(event):
        if contest.section.id == section.id:
            facts += (*_out_of_rounds(contest, who), *_out_of_lists(contest.group, who))
    facts += (fact for phase in section.phases for fact in _out_of_rules(phase, who))
    facts += _out_of_prizes(section, who)
    order = [each.id for each in section.by_number if each.id != who]
    return [*facts, EntrantsRemoved(section.id, (who,)), renumbered(section, order)]


def _out_of_rounds(contest: Contest, who: EntrantId) -> Iterator[Fact]:
    group = contest.group
    drawn = any(slot.entrant == who for slot in group.draw or ())
    begun = any(each.rounds for each in contest.phase.groups)
    if (drawn and begun) or any(who in each.paired for each in contest.rounds):
        name = contest.name(who)
        raise Refused(
            say(
                "{name} has been paired already. Withdraw them instead.",
                id="entrant.paired-already",
                name=name,
            )
        )
    if drawn:
        yield DrawSet(group.id, tuple(x for x in group.draw or () if x.entrant != who))
    if (
        group.draw is None
        and group.rounds
        and not contest.rounds
        and contest.rules.traits.follows_a_draw
    ):
        # The draft followed the old starting numbers.
        yield RoundRemoved(group.id, 1)
        return
    for round_ in group.rounds:
        match = round_.match_of(who)
        if match or who in round_.byes:
            removed = (match.id,) if match else ()
            yield BoardsChanged(group.id, round_.number, (), removed, {who: None})


def _out_of_lists(group: Group, who: EntrantId) -> Iterator[Fact]:
    if who in group.attendance:
        yield AttendanceSet(group.id, who, ALWAYS_PRESENT)
    if any(each.entrant == who for each in group.requests):
        yield RequestsSet(group.id, who, ())
    adjustments = tuple(each for each in group.adjustments if each.entrant != who)
    if adjustments != group.adjustments:
        yield AdjustmentsSet(group.id, adjustments)
    tie_orders = tuple(each for each in group.tie_orders if who not in each.entrants)
    if tie_orders != group.tie_orders:
        yield TieOrdersSet(group.id, tie_orders)


def _out_of_rules(phase: Phase, who: EntrantId) -> Iterator[Fact]:
    rules = phase.rules
    if who in rules.named_entrants:
        apart = tuple(_leaving_out(who, each) for each in rules.keep_apart)
        points = tuple(_leaving_out(who, each) for each in rules.virtual_points)
        yield RulesSet(phase.id, replace(rules, keep_apart=apart, virtual_points=points))


def _leaving_out(who: EntrantId, listing: _Listing) -> _Listing:
    return replace(listing, entrants=tuple(each for each in listing.entrants if each != who))


def _out_of_prizes(section: Section, who: EntrantId) -> Iterator[Fact]:
    old = section.prizes
    new = replace(
        old,
        specials=tuple(replace(x, winner=None) if x.winner == who else x for x in old.specials),
        rulings=tuple(each for each in old.rulings if each.entrant != who),
    )
    if new != old:
        yield PrizesSet(section.id, new)
