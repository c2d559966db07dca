"""Sections that play in one hall must not send two games to the same table."""

from dataclasses import dataclass

from roundwise.model.contest import Contest, contests
from roundwise.model.rounds import Round


@dataclass(frozen=True, slots=True)
class Clash:
    sections: list[str]
    free_from: int
    """A first table beyond all of theirs, with room for their late entries."""


def table_clash(contest: Contest, round_: Round) -> Clash | None:
    """Only in round 1: whoever lets it stand then has the sections in different rooms."""
    if round_.number != 1:
        return None
    taken: dict[str, set[int]] = {}
    for other in contests(contest.event):
        if other.section.id != contest.section.id and other.group.rounds:
            taken.setdefault(other.section.settings.name, set()).update(_tables(other.round(1)))
    own = _tables(round_)
    sections = [name for name, tables in taken.items() if tables & own]
    if not sections:
        return None
    last = max(set().union(*taken.values()))
    return Clash(sections, (last + 11) // 10 * 10 + 1)


def _tables(round_: Round) -> set[int]:
    return {match.table for match in round_.matches.values() if match.table}
