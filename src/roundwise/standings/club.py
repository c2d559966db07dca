"""Buchholz as a club works it out by hand: real scores of real opponents, and no dummies."""

from roundwise.model.people import EntrantId
from roundwise.model.text import Text, say
from roundwise.standings.codes import CUT, MEDIAN
from roundwise.standings.criterion import Definition, is_swiss
from roundwise.standings.sums import Parts, PointSum, meets, not_played, of_opponents


class PlainBuchholz(PointSum):
    def parts(self, entrant: EntrantId) -> Parts:
        return of_opponents(self.field, entrant, self.ledger.totals)

    def note(self, entrant: EntrantId, index: int) -> Text | None:
        return None if meets(self.field.cards[entrant][index]) else not_played(self.field)


DEFINITIONS = (
    Definition(
        "CLUB_BH",
        say("Plain Buchholz"),
        say("Buch"),
        say("The sum of the scores of the opponents really played"),
        PlainBuchholz,
        (CUT, MEDIAN),
        offered=("", "/C1", "/M1"),
        suits=is_swiss,
    ),
)
