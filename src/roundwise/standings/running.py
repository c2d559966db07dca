"""The score that stands beside a name on a pairing: whichever one ranks the contest."""

from fractions import Fraction
from typing import NamedTuple

from roundwise.model.contest import Contest
from roundwise.model.people import EntrantId
from roundwise.model.text import Text
from roundwise.standings.registry import usable
from roundwise.standings.table import standings


class Running(NamedTuple):
    heading: Text
    scores: dict[EntrantId, Fraction | None]


def running_scores(contest: Contest, number: int) -> Running:
    """Everybody's as round ``number`` begins."""
    codes, _ = usable(contest.rules.ranking)
    table = standings(
        contest, codes[:1], after_round=min(number - 1, len(contest.rounds)), for_pairing=True
    )
    return Running(table.criteria[0].heading, {row.entrant: row.values[0] for row in table.rows})
