"""The bracket for the wall, with room to write in who goes through."""

from roundwise.model.contest import Contest
from roundwise.model.text import say
from roundwise.reports.bracket_layout import Drawing, sheets
from roundwise.reports.bracket_picture import picture
from roundwise.reports.document import Block, Document, Note, Picture
from roundwise.reports.printable import Order, Printable, Scope

_LEAST_SIZE = (760, 420)


def build(contest: Contest, order: Order) -> Document:
    blocks: list[Block] = [
        Picture(picture(trees, least=_LEAST_SIZE), say("Bracket"))
        for trees in sheets(Drawing(contest).trees())
    ]
    return Document(
        contest.event.details.name,
        say("Bracket"),
        blocks or [Note(say("A bracket needs at least two entrants."))],
        contest.title,
        landscape=True,
    )


PRINTABLE = Printable(
    "bracket",
    say("Bracket"),
    say("Every match as a picture, with the results so far."),
    Scope.EVENT,
    build,
    lambda contest: contest.rules.traits.elimination,
)
