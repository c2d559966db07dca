"""Small events written as crosstables."""

import re

from roundwise.model.assemble import assemble
from roundwise.model.contest import contest_of
from roundwise.model.event import Details, Settings
from roundwise.model.people import Entrant, Person
from roundwise.model.results import Bye, Colour, Outcome, Result
from roundwise.model.rounds import Game, Match, Round
from roundwise.model.rules import Rules

BYES = {"U": Bye.ALLOCATED, "F": Bye.FULL, "H": Bye.HALF, "Z": Bye.ZERO, "A": Bye.ABSENT}
OUTCOMES = {
    "1": Outcome.WIN,
    "+": Outcome.WIN,
    "=": Outcome.DRAW,
    "0": Outcome.LOSS,
    "-": Outcome.LOSS,
}


def crosstable(histories, *, people=None, settings=None, **rules):
    """A contest from rows such as ``2w1 U / 1b0 3w= / U 2b=``; ``?`` is an open game.

    Ids equal starting numbers. Further keywords are fields of ``Rules``.
    """
    rows = [row.split() for row in histories.split("/")]
    numbers = range(1, len(rows) + 1)
    rounds = [_round(n, column) for n, column in enumerate(zip(*rows, strict=True), 1)]
    event = assemble(
        Details("Test event"),
        settings or Settings(),
        Rules(**{"first_colour": Colour.WHITE, **rules}),
        people or [Person(n, f"Player {n}", 2400 - n) for n in numbers],
        [Entrant(n, n, (n,)) for n in numbers],
        rounds,
    )
    return contest_of(event)


def _round(number, cells):
    matches, byes = {}, {}
    for player, cell in enumerate(cells, 1):
        if cell in BYES:
            byes[player] = BYES[cell]
        elif found := re.fullmatch(r"(\d+)w(.)", cell):
            black, signs = int(found[1]), (found[2], cells[int(found[1]) - 1][-1])
            played = signs[0] in "1=0"
            result = None
            if "?" not in signs:
                result = Result(tuple(OUTCOMES[sign] for sign in signs), played, played)
            match = number * len(cells) + player
            game = Game(((player,), (black,)), result=result)
            matches[match] = Match(match, (player, black), (game,), table=len(matches) + 1)
    return Round(number, matches, byes)
