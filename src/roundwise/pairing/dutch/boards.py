"""From the brackets' pairs to the boards: their colours and order, the bye and notes."""

from collections.abc import Sequence

from roundwise.model.results import Bye
from roundwise.pairing.dutch.bracket import Candidate
from roundwise.pairing.dutch.colours import allocate, board_order
from roundwise.pairing.dutch.field import Field
from roundwise.pairing.swiss.history import WHITE
from roundwise.pairing.swiss.keep_apart import not_honoured
from roundwise.pairing.system import Board, Pairing


def pairing_of(field: Field, chosen: Sequence[Candidate]) -> Pairing:
    boards, pairs = [], [pair for candidate in chosen for pair in candidate.pairs]
    for first, second in pairs:
        white, black = field.players[first], field.players[second]
        if allocate(white, black, field.initial)[0] != WHITE:
            white, black = black, white
        boards.append(Board(white.entrant, black.entrant))
    games = [(board.first, board.second) for board in boards]
    notes = not_honoured(field.contest, field.request.number, games) if field.apart else []
    bye = next(iter(chosen[-1].downfloaters), None) if chosen else None
    notes += field.concessions(pairs, bye)
    boards += field.request.fixed
    player = field.by_entrant
    boards.sort(key=lambda board: board_order(player[board.first], player[board.second]))
    byes = {} if bye is None else {field.entrant(bye): Bye.ALLOCATED}
    return Pairing(tuple(boards), byes, tuple(notes))
