"""Commands that make the draw: the seeding order, lots, and the cut into groups."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from roundwise.journal.changes import apply_facts
from roundwise.journal.checks import check_whole_field
from roundwise.journal.command import UNCHANGED, Command, Decision
from roundwise.journal.consequences.consequence import About, Kind
from roundwise.journal.fact import Fact
from roundwise.journal.facts.phases import DrawSet, GroupsSet
from roundwise.journal.facts.rounds import RoundRemoved
from roundwise.journal.facts.setup import RulesSet
from roundwise.journal.lots import lots
from roundwise.journal.players.numbering import Reorder
from roundwise.model.contest import Contest, contest_of
from roundwise.model.errors import InvalidInput, Refused
from roundwise.model.event import Event
from roundwise.model.group import Group, GroupId, Slot, SlotKind
from roundwise.model.options import read_options
from roundwise.model.people import EntrantId
from roundwise.model.requests import in_asking_order
from roundwise.model.text import Text, listed, say, say_count
from roundwise.pairing.schedules.groups import Cut, Grouping, group_name
from roundwise.pairing.schedules.qualifying import groups_of

_DRAWING = About(kinds=(Kind.QUALIFIERS, Kind.GAMES))


def can_be_cut(contest: Contest) -> bool:
    """Only a round robin that opens the section is played in groups."""
    first = contest.phase.id == contest.section.phases[0].id
    return first and contest.rules.fixed_schedule and contest.rules.traits.follows_a_draw


def groups_to_draw(contest: Contest) -> Text | None:
    """Why the groups have to be drawn before round 1, if they do."""
    groups, field = groups_of(contest), contest.section.entrants
    if not can_be_cut(contest) or any(each.rounds for each in groups):
        return None
    if contest.group.draw is None:
        count = read_options(Grouping, contest.rules.options).count(len(field))
        ready = say_count(
            "{entered} are entered, which makes {n} group.",
            "{entered} are entered, which makes {n} groups.",
            count,
            entered=len(field),
        )
        return ready if count > 1 else None
    drawn = {entrant.id for each in groups for entrant in each.entrants}
    if missing := [who for who in field if who not in drawn]:
        return say("In no group yet: {names}.", names=listed(map(contest.name, missing), most=3))
    if small := [each.group.name for each in groups if len(each.entrants) < 2]:
        return say("Too few are left in {groups}.", groups=listed(small))
    return None


def _reopened(event: Event, group: GroupId) -> tuple[Contest, list[Fact]]:
    """The contest without the drafts of its phase, which followed the old draw."""
    contest = contest_of(event, group)
    if not contest.rules.traits.follows_a_draw:
        raise Refused(say("This system has no draw."))
    if any(each.rounds for each in groups_of(contest)):
        raise Refused(say("The draw is fixed once round 1 is published.", id="draw.fixed"))
    facts: list[Fact] = [RoundRemoved(each.id, 1) for each in contest.phase.groups if each.rounds]
    return contest_of(apply_facts(event, facts), group), facts


def _regrouped(contest: Contest, fields: Sequence[Sequence[EntrantId]]) -> GroupsSet:
    """The group that is being looked at stays, so that its pages do."""
    old = contest.phase.groups
    ids = [each.id for each in old[: len(fields)]]
    if contest.group.id not in ids:
        ids[-1] = contest.group.id
    ids += range(contest.event.next_id, contest.event.next_id + len(fields) - len(ids))
    attendance = {who: each for group in old for who, each in group.attendance.items()}
    asked = [request for group in old for request in group.requests]
    groups = [
        Group(
            group,
            group_name(index, len(fields)),
            tuple(Slot(SlotKind.ENTRANT, who) for who in field),
            attendance={who: attendance[who] for who in field if who in attendance},
            adjustments=tuple(x for each in old for x in each.adjustments if x.entrant in field),
            requests=tuple(sorted((x for x in asked if x.entrant in field), key=in_asking_order)),
        )
        for index, (group, field) in enumerate(zip(ids, fields, strict=True))
    ]
    whole = (replace(groups[0], name="", draw=None),)
    return GroupsSet(contest.phase.id, tuple(groups) if len(groups) > 1 else whole)


def _cut(contest: Contest) -> GroupsSet:
    grouping = read_options(Grouping, contest.rules.options)
    field = [each.id for each in contest.section.by_number]
    chance = lots(contest.event, "groups", contest.event.version)
    return _regrouped(contest, grouping.cut(field, chance))


def with_options(contest: Contest, options: Mapping[str, str]) -> list[Fact]:
    rules = replace(contest.rules, options={**contest.rules.options, **options})
    return [RulesSet(contest.phase.id, rules)] if rules != contest.rules else []


@dataclass(frozen=True)
class DrawGroups(Command):
    """Cut the field into groups. What is not given stays as the settings have it."""

    group: GroupId
    size: int | None = None
    cut: Cut | None = None

    def decide(self, event: Event) -> Decision:
        contest, facts = _reopened(event, self.group)
        if not can_be_cut(contest):
            raise Refused(say("Only a round robin that comes first can be cut into groups."))
        given = {"group_size": self.size, "grouping": self.cut}
        facts += with_options(contest, {k: str(v) for k, v in given.items() if v is not None})
        cut = _cut(contest_of(apply_facts(event, facts), self.group))
        summary = (
            say_count("Drew {n} group.", "Drew {n} groups.", len(cut.groups), id="draw.groups")
            if cut.groups[1:]
            else say("Put everybody in one group.", id="draw.one-group")
        )
        return Decision(summary, [*facts, cut], about=_DRAWING)


@dataclass(frozen=True)
class SetSeeding(Command):
    """Put a group's entrants in the arbiter's order."""

    group: GroupId
    order: tuple[EntrantId, ...]

    def decide(self, event: Event) -> Decision:
        contest, facts = _reopened(event, self.group)
        if self.order == tuple(each.id for each in contest.entrants):
            return UNCHANGED
        return Decision(
            say("Changed the draw by hand.", id="draw.by-hand"),
            facts + _ordered(contest, self.order),
            about=_DRAWING,
        )


def _ordered(contest: Contest, order: Sequence[EntrantId]) -> list[Fact]:
    check_whole_field(order, (each.id for each in contest.entrants), contest.enters)
    if contest.group.draw is None:
        return list(Reorder(contest.section.id, tuple(order)).decide(contest.event).facts)
    slots = {slot.entrant: slot for slot in contest.group.draw}
    return [DrawSet(contest.group.id, tuple(slots[who] for who in order))]


@dataclass(frozen=True)
class DrawByLot(Command):
    """Shuffle the order in each group of a phase."""

    group: GroupId
    in_bands: bool = False
    """Seeds 1 and 2 stay, and the others move only within 3-4, 5-8, 9-16 and so on."""

    def decide(self, event: Event) -> Decision:
        contest, facts = _reopened(event, self.group)
        chance = lots(event, "draw", event.version)
        for each in groups_of(contest):
            keys = {
                entrant.id: (seed.bit_length() if self.in_bands else 0, chance.random())
                for seed, entrant in enumerate(each.entrants)
            }
            facts += _ordered(each, sorted(keys, key=keys.__getitem__))
        return Decision(say("Made the draw by lot.", id="draw.by-lot"), facts, about=_DRAWING)


@dataclass(frozen=True)
class SwapInDraw(Command):
    """Two entrants take each other's place, in one group or in two."""

    group: GroupId
    first: EntrantId
    second: EntrantId

    def decide(self, event: Event) -> Decision:
        contest, facts = _reopened(event, self.group)
        other = {self.first: self.second, self.second: self.first}
        fields = [[entrant.id for entrant in each.entrants] for each in groups_of(contest)]
        if sum(who in other for field in fields for who in field) != 2:
            raise InvalidInput(
                say("Choose two different teams that are in the draw.")
                if contest.enters.teams
                else say("Choose two different players who are in the draw.")
            )
        fields = [[other.get(who, who) for who in field] for field in fields]
        facts += [_regrouped(contest, fields)] if fields[1:] else _ordered(contest, fields[0])
        first, second = map(contest.name, other)
        return Decision(
            say("Swapped {a} and {b} in the draw.", id="draw.swapped", a=first, b=second),
            facts,
            about=_DRAWING,
        )
