"""The places of a whole section, through all its phases."""

from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from roundwise.model.contest import Contest
from roundwise.model.people import EntrantId
from roundwise.pairing.schedules.qualifying import groups_of, in_ruled_order, records
from roundwise.standings.table import standings


class Placing(NamedTuple):
    place: int
    """Shared places repeat."""
    entrant: EntrantId
    contest: Contest
    """The last that the entrant played in."""


def final_places(contest: Contest) -> list[Placing]:
    """Whoever lasts into a later phase ranks higher. Groups merge by place, then by record."""
    found: dict[EntrantId, Placing] = {}
    for phase in reversed(contest.section.phases):
        groups = groups_of(contest, phase)
        tables = [standings(group) for group in groups]
        record = records(groups, tables) if groups[1:] else {}
        keyed = [
            ((row.place, record.get(row.entrant, ())), row.entrant, group)
            for group, table in zip(groups, tables, strict=True)
            for row in table.rows
            if row.place is not None and row.entrant not in found
        ]
        for _, level in groupby(sorted(keyed, key=itemgetter(0)), key=itemgetter(0)):
            played_in = {entrant: group for _, entrant, group in level}
            for tied in in_ruled_order(groups[0], list(played_in)):
                place = len(found) + 1
                found |= {who: Placing(place, who, played_in[who]) for who in tied}
    return list(found.values())
