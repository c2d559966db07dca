"""What correcting a result would do, worked out before anything is saved."""

from dataclasses import dataclass
from fractions import Fraction

from roundwise.journal.changes import execute
from roundwise.journal.command import Command
from roundwise.model.contest import Contest, contest_of
from roundwise.model.people import EntrantId
from roundwise.standings.table import standings


@dataclass(frozen=True, slots=True)
class Move:
    """One entrant's score and place, before and after."""

    entrant: EntrantId
    scores: tuple[Fraction | None, Fraction | None]
    places: tuple[int | None, int | None]


def moves(contest: Contest, command: Command) -> list[Move]:
    """Everybody whose score or place the command would change, in their new order."""
    after = contest_of(execute(contest.event, command), contest.group.id)
    old = {row.entrant: row for row in standings(contest).rows}
    every = (
        Move(
            row.entrant,
            (old[row.entrant].values[0], row.values[0]),
            (old[row.entrant].place, row.place),
        )
        for row in standings(after).rows
    )
    return [move for move in every if len({*move.scores}) > 1 or len({*move.places}) > 1]
