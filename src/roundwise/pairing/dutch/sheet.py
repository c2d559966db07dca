"""From the brackets' pairs to the pairing sheet: colours, board order, the bye and notes."""

from collections.abc import Iterator, Sequence

from roundwise.model.results import Bye
from roundwise.model.text import Text, say
from roundwise.pairing.dutch.bracket import Candidate
from roundwise.pairing.dutch.colours import allocate, board_order
from roundwise.pairing.dutch.field import Field
from roundwise.pairing.dutch.players import COLOURS, WHITE
from roundwise.pairing.swiss.bans import Ban
from roundwise.pairing.swiss.keep_apart import not_honoured
from roundwise.pairing.system import Board, Pairing


def pairing_of(field: Field, chosen: Sequence[Candidate]) -> Pairing:
    boards = []
    for candidate in chosen:
        for first, second in candidate.pairs:
            white, black = field.players[first], field.players[second]
            if allocate(white, black, field.initial)[0] != WHITE:
                white, black = black, white
            boards.append(Board(white.entrant, black.entrant))
    games = [(board.first, board.second) for board in boards]
    notes = not_honoured(field.contest, field.request.number, games) if field.apart else []
    if field.request.waived:
        notes += _concessions(field, chosen)
    boards += field.request.fixed
    player = field.by_entrant
    boards.sort(key=lambda board: board_order(player[board.first], player[board.second]))
    left_over = chosen[-1].downfloaters if chosen else ()
    byes = {field.players[vertex].entrant: Bye.ALLOCATED for vertex in left_over}
    return Pairing(tuple(boards), byes, tuple(notes))


def _concessions(field: Field, chosen: Sequence[Candidate]) -> Iterator[Text]:
    """Where a rule that the arbiter waived had to give."""
    for candidate in chosen:
        for first, second in candidate.pairs:
            bans = field.bans_between(first, second)
            both = {"first": field.name(first), "second": field.name(second)}
            if Ban.REMATCH in bans:
                yield say("{first} and {second} meet again.", **both)
            if Ban.COLOUR_LIMIT in bans:
                colour = COLOURS[field.players[first].wants].label
                yield say(
                    "{first} and {second} meet although both must have {colour}.",
                    colour=colour,
                    **both,
                )
    for vertex in chosen[-1].downfloaters if chosen else ():
        if field.players[vertex].free_win:
            yield say(
                "{name} has the bye, despite an earlier bye or a win without playing.",
                name=field.name(vertex),
            )
