"""Who goes on from one phase to the next, and on which line of its draw."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import TypeAlias

from roundwise.model.brackets.bracket import Bracket
from roundwise.model.contest import Contest
from roundwise.model.event import Phase
from roundwise.model.group import Slot, SlotKind
from roundwise.model.options import option, read_options
from roundwise.model.people import EntrantId
from roundwise.model.text import Text, listed, say
from roundwise.pairing.knockout.seeding import Qualifier, seeded
from roundwise.pairing.registry import system_for
from roundwise.standings.registry import look_up
from roundwise.standings.table import Row, Standings, standings

Record: TypeAlias = tuple[Fraction, ...]
"""Compares entrants of different groups. The lower is the better."""


@dataclass(frozen=True, slots=True)
class Qualifying:
    """Stored with the phase that the qualifiers go into."""

    qualifiers: int = option(2, say("Qualifiers from each group"), between=(1, 1024))
    best_next: int = option(0, say("Best of the next place"), between=(0, 1024))


def groups_of(contest: Contest, phase: Phase | None = None) -> list[Contest]:
    """The contests of a phase of the same section, by default the contest's own."""
    phase = phase or contest.phase
    return [
        contest if group is contest.group else replace(contest, phase=phase, group=group)
        for group in phase.groups
    ]


def neighbour(contest: Contest, step: int) -> list[Contest]:
    """The groups of the phase before (-1) or after (1), if there is one."""
    phases = contest.section.phases
    index = [phase.id for phase in phases].index(contest.phase.id) + step
    return groups_of(contest, phases[index]) if 0 <= index < len(phases) else []


def is_over(contest: Contest) -> bool:
    rounds = contest.rounds
    if not rounds or any(each.unfinished for each in reversed(rounds)):
        return False
    if contest.rules.traits.elimination and any(
        x.level for x in Bracket(contest).fixtures.values()
    ):
        return False
    return len(rounds) >= system_for(contest.rules.system).round_count(contest)


def eligible(contest: Contest, table: Standings) -> list[Row]:
    """Whoever has withdrawn gives way to the next."""
    return [
        row
        for row in table.rows
        if contest.attendance(row.entrant).withdrawn_from is None
        and not contest.entrant(row.entrant).house
        and (row.place is not None or not contest.rounds)
    ]


def records(groups: Sequence[Contest], tables: Sequence[Standings]) -> dict[EntrantId, Record]:
    """By the phase's own figures, for each match if the groups differ in size, then by number."""
    unequal = len({len(group.entrants) for group in groups}) > 1
    found = {}
    for group, table in zip(groups, tables, strict=True):
        signs = {
            index: 1 if look_up(each.code)[1].rule.lower_wins else -1
            for index, each in enumerate(table.criteria)
            if not each.among_tied
        }
        matches = max(1, len(group.entrants) - 1) if unequal else 1
        for row in table.rows:
            figures = (Fraction(row.values[at] or 0) * sign / matches for at, sign in signs.items())
            found[row.entrant] = (*figures, Fraction(group.entrant(row.entrant).number))
    return found


def projected_draw(contest: Contest) -> tuple[Slot, ...]:
    """The draw that a later phase would get if the one before it ended as it stands."""
    groups = neighbour(contest, -1)
    chosen = read_options(Qualifying, contest.rules.options)
    tables = [standings(group) for group in groups]
    record = records(groups, tables)
    rows = [eligible(group, table) for group, table in zip(groups, tables, strict=True)]
    entrants = {
        Qualifier(place, index): row.entrant
        for index, ranked in enumerate(rows)
        for place, row in enumerate(ranked[: chosen.qualifiers + 1], 1)
    }
    ranking = sorted(entrants, key=lambda each: (each.place, record[entrants[each]]))
    direct = sum(each.place <= chosen.qualifiers for each in ranking)
    ranking = ranking[: direct + chosen.best_next]
    return tuple(
        Slot(SlotKind.PLACE_IN, entrants[each], group=groups[each.group].group.id, place=each.place)
        for each in (seeded(ranking, len(groups)) if contest.rules.traits.elimination else ranking)
    )


def earned_draw(contest: Contest) -> tuple[Slot, ...]:
    """Empty until the phase before has ended."""
    groups = neighbour(contest, -1)
    return projected_draw(contest) if groups and all(map(is_over, groups)) else ()


def unsettled_ties(contest: Contest) -> list[Text]:
    """Shared places that decide who goes on, or from which line."""
    groups, found = neighbour(contest, -1), []
    drawn = {each.id for each in contest.entrants}
    for group in groups:
        level: dict[int | None, list[EntrantId]] = {}
        for row in eligible(group, standings(group)):
            level.setdefault(row.place, []).append(row.entrant)
        for tied in level.values():
            inside = len(drawn.intersection(tied))
            if len(tied) > 1 and inside and (inside < len(tied) or len(groups) > 1):
                text = say(
                    "{group}: {names} are level on every tie-break. "
                    "Their seeding decides, unless you order them in its standings.",
                    group=group.title,
                    names=listed(map(group.name, tied)),
                )
                found.append(text)
    return found


def origin(contest: Contest, slot: Slot) -> Text:
    """Where a line of a later phase's draw comes from."""
    groups = neighbour(contest, -1)
    if len(groups) == 1:
        return say("Place {n}", n=slot.place)
    direct = read_options(Qualifying, contest.rules.options).qualifiers
    names = (each.group.name for each in groups if each.group.id == slot.group)
    if slot.entrant is None and slot.place > direct:
        return say("One of the best in place {n}", n=slot.place)
    return say("{group}, place {n}", group=next(names, ""), n=slot.place)
