"""Places and scores, in the latest table or an earlier one."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from roundwise.journal.consequences.comparison import Comparison
from roundwise.journal.consequences.consequence import Consequence, Kind
from roundwise.model.contest import Contest
from roundwise.model.people import EntrantId
from roundwise.model.text import listed, say, say_count
from roundwise.standings.table import Standings, standings


class Move(NamedTuple):
    """One entrant's score and place, before and after."""

    entrant: EntrantId
    scores: tuple[Fraction | None, Fraction | None]
    places: tuple[int, int]
    passes: bool
    """The order changes. To make room for a newcomer is no move."""


def moves(old: Standings, new: Standings) -> list[Move]:
    """Everybody placed in both whose score or place differs, in their new order."""
    before, after = _order(old, new), _order(new, old)
    found = []
    for who in after:
        was, now = old.row(who), new.row(who)
        scores, passes = (was.values[0], now.values[0]), before[who] != after[who]
        if passes or scores[0] != scores[1]:
            found.append(Move(who, scores, (was.place or 0, now.place or 0), passes))
    return found


def _order(table: Standings, other: Standings) -> dict[EntrantId, int]:
    """The places, counting only those whom the other table places too."""
    placed = {row.entrant for row in other.rows if row.place}
    rows = (row for row in table.rows if row.place and row.entrant in placed)
    first: dict[int | None, int] = {}
    return {row.entrant: first.setdefault(row.place, n) for n, row in enumerate(rows)}


def places(both: Comparison) -> Iterator[Consequence]:
    first, last = _first_reached(both), min(len(both.old.rounds), len(both.new.rounds))
    if first is None or not last:
        return
    in_words = bool(both.tables[1].score_names)
    for who, (old, new), (was, now), passes in moves(*both.tables):
        name = both.name(who)
        if passes and was != now:
            text = say(
                "{name} moves from place {old} to place {new}.",
                id="consequence.place",
                name=name,
                old=was,
                new=now,
            )
            yield both.found(Kind.PLACES, text, who)
        elif old != new and not in_words:
            text = say(
                "The score of {name} goes from {old} to {new}.",
                id="consequence.score",
                name=name,
                old=old or 0,
                new=new or 0,
            )
            yield both.found(Kind.PLACES, text, who, asks=who not in both.about.entrants)
    yield from _earlier(both, range(first, last))


def _earlier(both: Comparison, numbers: range) -> Iterator[Consequence]:
    changed: dict[int, list[EntrantId]] = {}
    for number in numbers:
        tables = (standings(each, after_round=number) for each in (both.old, both.new))
        if moved := [each.entrant for each in moves(*tables) if each.passes]:
            changed[number] = moved
    if changed:
        text = say_count(
            "Places change in the standings after round {rounds}.",
            "Places change in the standings after rounds {rounds}.",
            len(changed),
            id="consequence.earlier-places",
            rounds=listed(changed),
        )
        yield both.found(Kind.PLACES, text, *sorted(set().union(*changed.values())))


def _first_reached(both: Comparison) -> int | None:
    """The first round whose table can differ, if any can."""
    old, new, staying = both.old, both.new, set(both.staying)
    if _ranked_by(old, staying) != _ranked_by(new, staying):
        return 1
    for each in both.rounds:
        if each.stood != each.counts or (each.stood and each.reached & staying):
            return each.number
    return None if _latest_by(old, staying) == _latest_by(new, staying) else len(new.rounds)


def _latest_by(contest: Contest, staying: set[EntrantId]) -> object:
    """What the latest table rests on besides. A newcomer without a bye is no part of it yet."""
    others = [each.id for each in contest.entrants if each.id not in staying]
    byes = {who for round_ in contest.rounds for who in round_.byes}
    late = {x for x in others if contest.attendance(x).first_round > len(contest.rounds)} - byes
    attendance = {who: each for who, each in contest.group.attendance.items() if who not in late}
    return set(others) - late, attendance, contest.group.tie_orders


def _ranked_by(contest: Contest, entrants: set[EntrantId]) -> object:
    """What every table rests on, besides the rounds."""
    field = [
        (each.id, each.head_start, [(x.rating, x.rank) for x in contest.members(each.id)])
        for each in contest.entrants
        if each.id in entrants
    ]
    rules = replace(contest.rules, keep_apart=(), first_colour=None)
    return rules, contest.sport, contest.group.adjustments, field
