"""The places of a whole section, through all its phases."""

from typing import NamedTuple

from roundwise.model.contest import Contest
from roundwise.model.people import EntrantId
from roundwise.pairing.schedules.qualifying import groups_of, records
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
            ((row.place, record.get(row.entrant, ())[:-1]), row.entrant, group)
            for group, table in zip(groups, tables, strict=True)
            for row in table.rows
            if row.place is not None and row.entrant not in found
        ]
        places: dict[object, int] = {}
        for key, entrant, group in sorted(keyed, key=lambda each: each[0]):
            found[entrant] = Placing(places.setdefault(key, len(found) + 1), entrant, group)
    return list(found.values())
