"""The arbiter's word on the standings: the order of a tie, and bonuses and deductions."""

from dataclasses import dataclass, replace

from roundwise.journal.checks import check_between, check_entered, one_line
from roundwise.journal.command import UNCHANGED, Command, Decision, confirm
from roundwise.journal.consequences.consequence import RANKING, About, Kind
from roundwise.journal.facts.groups import AdjustmentsSet, TieOrdersSet
from roundwise.journal.lots import lots
from roundwise.journal.results.follow_up import followed
from roundwise.model.contest import Contest, contest_of
from roundwise.model.errors import InvalidInput, Refused
from roundwise.model.event import Event
from roundwise.model.group import Adjustment, GroupId, TieOrder
from roundwise.model.people import EntrantId
from roundwise.model.text import listed, say, say_count
from roundwise.pairing.schedules.qualifying import groups_of, level_across
from roundwise.standings.table import standings

MAX_ADJUSTMENT = 99
_ORDERING = About(kinds=(Kind.RECORDS, *RANKING), expected=(Kind.QUALIFIERS,))


def _ruled(event: Event, group: GroupId, decision: Decision) -> Decision:
    """A ruling changes who qualifies only until the next phase begins."""
    return followed(event, group, decision, keep_draw=True)


@dataclass(frozen=True)
class OrderTie(Command):
    """Place entrants who are level on score in the order given, or in one drawn by lot.

    Entrants of different groups must be all who hold the same place with the same record.
    """

    group: GroupId
    entrants: tuple[EntrantId, ...]
    reason: str
    by_lot: bool = False
    confirmed: bool = False

    def decide(self, event: Event) -> Decision:
        contest = contest_of(event, self.group)
        reason = one_line(self.reason, say("The reason"), required=True)
        named = set(self.entrants)
        if len(named) < 2 or len(named) < len(self.entrants):
            raise InvalidInput(
                say("Name at least two teams, and each of them once.", id="tie.too-few-teams")
                if contest.enters.teams
                else say("Name at least two players, and each of them once.", id="tie.too-few")
            )
        across = contest.spans_groups(TieOrder(self.entrants, reason))
        groups = groups_of(contest) if across else [contest]
        _check_level(groups, self.entrants)

        contest = groups[0]
        replaced = [x for x in _orders(contest, across) if named & set(x.entrants)]
        warnings = [
            say(
                "This replaces the order {names} ({reason}).",
                id="tie.replaces-order",
                names=listed(map(contest.name, each.entrants)),
                reason=each.reason,
            )
            for each in replaced
        ]
        if any(round_.unfinished for each in groups for round_ in each.rounds):
            warnings.append(
                say(
                    "Matches are still being played, so the tie may not last.",
                    id="tie.open-matches",
                )
                if contest.enters.teams
                else say(
                    "Games are still being played, so the tie may not last.",
                    id="tie.open-games",
                )
            )
        confirm(say("Order this tie?", id="tie.ask-order"), warnings, self.confirmed)

        entrants = self.entrants
        if self.by_lot:
            # The same players draw the same lots, so that undoing gives nobody a second draw.
            entrants = tuple(lots(event, "tie", sorted(named)).sample(sorted(named), len(named)))
        names = listed(map(contest.name, entrants))
        summary = (
            say(
                "Drew lots for a tie: {names} ({reason}).",
                id="tie.drawn",
                names=names,
                reason=reason,
            )
            if self.by_lot
            else say(
                "Ordered a tie: {names} ({reason}).", id="tie.ordered", names=names, reason=reason
            )
        )
        kept = (each for each in contest.group.tie_orders if each not in replaced)
        orders = (*kept, TieOrder(entrants, reason))
        fact = TieOrdersSet(contest.group.id, orders)
        return _ruled(event, self.group, Decision(summary, [fact], warnings, about=_ORDERING))


def _orders(contest: Contest, across: bool) -> list[TieOrder]:
    return [each for each in contest.group.tie_orders if contest.spans_groups(each) == across]


def _check_level(groups: list[Contest], entrants: tuple[EntrantId, ...]) -> None:
    first, named = groups[0], set(entrants)
    names = listed(map(first.name, entrants))
    if not groups[1:]:
        if not named.issubset(standings(first).row(entrants[0]).level_with):
            raise Refused(say("{names} are not level on points.", id="tie.not-level", names=names))
        return
    tables = [standings(each) for each in groups]
    tied = next((x for x in level_across(groups, tables) if entrants[0] in x), [])
    if not named.issubset(tied):
        raise Refused(
            say(
                "{names} do not hold the same place in their groups with the same record.",
                id="tie.not-level-across",
                names=names,
            )
        )
    if others := [who for who in tied if who not in named]:
        raise Refused(
            say(
                "An order across groups names everybody in the tie. Missing: {names}.",
                id="tie.incomplete",
                names=listed(map(first.name, others)),
            )
        )


@dataclass(frozen=True)
class RemoveTieOrder(Command):
    """Leave a tie to the tie-breaks again. ``entrant`` is anybody in the order."""

    group: GroupId
    entrant: EntrantId
    across: bool = False
    """The order among entrants of different groups, as opposed to the one within a group."""

    def decide(self, event: Event) -> Decision:
        contest = contest_of(event, self.group)
        contest = groups_of(contest)[0] if self.across else contest
        orders = contest.group.tie_orders
        for order in _orders(contest, self.across):
            if self.entrant in order.entrants:
                names = listed(map(contest.name, order.entrants))
                kept = tuple(each for each in orders if each != order)
                summary = say(
                    "Removed the arbiter’s order for {names}.", id="tie.order-removed", names=names
                )
                fact = TieOrdersSet(contest.group.id, kept)
                return _ruled(event, self.group, Decision(summary, [fact], about=_ORDERING))
        return UNCHANGED


@dataclass(frozen=True)
class AdjustScore(Command):
    """Give a bonus or, with negative points, a deduction."""

    group: GroupId
    adjustment: Adjustment

    def decide(self, event: Event) -> Decision:
        contest = contest_of(event, self.group)
        reason = one_line(self.adjustment.reason, say("The reason"), required=True)
        adjustment = replace(self.adjustment, reason=reason)
        _check(contest, adjustment)
        points = adjustment.points or adjustment.game_points
        values = {"name": contest.name(adjustment.entrant), "points": abs(points), "reason": reason}
        summary = (
            say("Gave {name} a bonus of {points} ({reason}).", id="adjustment.bonus", **values)
            if points > 0
            else say(
                "Deducted {points} from {name} ({reason}).", id="adjustment.deduction", **values
            )
        )
        adjustments = (*contest.group.adjustments, adjustment)
        decision = Decision(
            summary,
            [AdjustmentsSet(self.group, adjustments)],
            about=About((self.adjustment.entrant,), RANKING),
        )
        return _ruled(event, self.group, decision)


@dataclass(frozen=True)
class RemoveAdjustment(Command):
    group: GroupId
    adjustment: Adjustment

    def decide(self, event: Event) -> Decision:
        contest = contest_of(event, self.group)
        adjustments = list(contest.group.adjustments)
        if self.adjustment not in adjustments:
            return UNCHANGED
        adjustments.remove(self.adjustment)
        summary = say(
            "Removed a bonus or deduction of {name} ({reason}).",
            id="adjustment.removed",
            name=contest.name(self.adjustment.entrant),
            reason=self.adjustment.reason,
        )
        decision = Decision(
            summary,
            [AdjustmentsSet(self.group, tuple(adjustments))],
            about=About((self.adjustment.entrant,), RANKING),
        )
        return _ruled(event, self.group, decision)


def _check(contest: Contest, adjustment: Adjustment) -> None:
    check_entered(contest, adjustment.entrant)
    amounts = (adjustment.points, adjustment.game_points)
    if not any(amounts):
        raise InvalidInput(say("A bonus or deduction cannot be 0.", id="adjustment.zero"))
    if any(abs(each) > MAX_ADJUSTMENT or (100 * each).denominator != 1 for each in amounts):
        reason = say_count(
            "A bonus or deduction can be at most {n} point, with at most two decimals.",
            "A bonus or deduction can be at most {n} points, with at most two decimals.",
            MAX_ADJUSTMENT,
            id="adjustment.too-large",
        )
        raise InvalidInput(reason)
    last = max(contest.rules.rounds, len(contest.rounds))
    check_between(adjustment.round, 0, last, say("The round"))
