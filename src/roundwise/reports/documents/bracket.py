"""The bracket for the wall, with room to write in who goes through."""

from dataclasses import replace

from roundwise.model.contest import Contest
from roundwise.model.text import say
from roundwise.reports.bracket_picture import picture
from roundwise.reports.document import Block, Document, Note, Picture
from roundwise.reports.printable import Order, Printable, Scope
from roundwise.views.bracket import Box, Tree, bracket_trees

_LEAST_SIZE = (760, 420)
_ROWS_A_SHEET = 8
_COLUMNS_A_SHEET = 6


def build(contest: Contest, order: Order) -> Document:
    blocks: list[Block] = [
        Picture(picture(trees, least=_LEAST_SIZE), say("Bracket"))
        for trees in sheets(bracket_trees(contest))
    ]
    return Document(
        contest.event.details.name,
        say("Bracket"),
        blocks or [Note(say("A bracket needs at least two entrants."))],
        contest.title,
        landscape=True,
    )


def sheets(trees: list[Tree]) -> list[list[Tree]]:
    """Cut a bracket so that each piece can be read on one page."""
    pieces: list[Tree] = []
    endings = []
    for tree in trees:
        root = tree.root
        while not _fits(root):
            root = _pruned(root, pieces)
        endings.append(tree._replace(root=root))
    pages: list[list[Tree]] = []
    for piece in (*pieces, *endings):
        if not pages or sum(x.root.rows for x in (*pages[-1], piece)) > _ROWS_A_SHEET:
            pages.append([])
        pages[-1].append(piece)
    return pages


def _fits(box: Box) -> bool:
    return box.rows <= _ROWS_A_SHEET and box.depth <= _COLUMNS_A_SHEET


def _pruned(box: Box, pieces: list[Tree]) -> Box:
    """The largest branches that fit become pieces, and leave their last match behind."""
    if not _fits(box):
        return replace(box, feeders=tuple(_pruned(each, pieces) for each in box.feeders))
    if box.feeders:
        pieces.append(Tree(box))
    return replace(box, feeders=())


PRINTABLE = Printable(
    "bracket",
    say("Bracket"),
    say("Every match as a picture, with the results so far."),
    Scope.EVENT,
    build,
    lambda contest: contest.rules.traits.elimination,
)
