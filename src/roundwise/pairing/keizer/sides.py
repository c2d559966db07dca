"""Who has White, or plays at home."""

from roundwise.model.people import EntrantId
from roundwise.model.results import Colour
from roundwise.model.text import Text, say
from roundwise.pairing.keizer.ladder import Ladder
from roundwise.pairing.system import Board


def seated(ladder: Ladder, higher: EntrantId, lower: EntrantId) -> tuple[Board, Text]:
    """The board, and the reason for its order."""
    name = ladder.contest.name
    if met := ladder.last_met[higher].get(lower):
        first = lower if _history(ladder, higher)[met] else higher
        why = say("They met in round {n}, and now change sides.", n=met)
    elif _balance(ladder, higher) != _balance(ladder, lower):
        first = min(higher, lower, key=lambda who: _balance(ladder, who))
        why = say("Of the two, {name} is more behind in games on that side.", name=name(first))
    elif _latest(ladder, higher) != _latest(ladder, lower):
        first = min(higher, lower, key=lambda who: _latest(ladder, who))
        why = say("Their balance is the same, so the sides alternate from their last games.")
    else:
        first = lower
        why = say("Nothing else tells them apart, so it goes to the lower placed.")
    return Board(first, lower if first == higher else higher), why


def _history(ladder: Ladder, who: EntrantId) -> dict[int, bool]:
    """By round, whether the entrant had the first side. Forfeits do not count."""
    return {
        number: line.colour is Colour.WHITE if line.colour else line.side == 0
        for number, line in enumerate(ladder.cards[who], 1)
        if line.played or line.pending
    }


def _balance(ladder: Ladder, who: EntrantId) -> int:
    return sum(1 if first else -1 for first in _history(ladder, who).values())


def _latest(ladder: Ladder, who: EntrantId) -> int:
    return next((1 if first else -1 for first in reversed(_history(ladder, who).values())), 0)
