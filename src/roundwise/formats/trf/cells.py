"""A cell is one round on a player's line: opponent, colour and result."""

from typing import TypeAlias

from roundwise.formats.trf.records import Record, too_many_rounds
from roundwise.model.limits import MAX_ROUNDS
from roundwise.model.results import Bye, Outcome, Result
from roundwise.model.text import say

Cell: TypeAlias = tuple[int, str, str]
"""The opponent or 0; ``w``, ``b``, ``-`` or a blank; the result's sign or a blank."""

EMPTY: Cell = (0, " ", " ")
FIRST_COLUMN = 91
WIDTH = 10

BYES = {
    **dict.fromkeys("F+1W", Bye.FULL),
    **dict.fromkeys("H=D", Bye.HALF),
    **dict.fromkeys("Z-0LA", Bye.ZERO),
    "U": Bye.ALLOCATED,
}
"""What a sign means without an opponent. Old files give byes the signs of games."""

_RATED = {"1": Outcome.WIN, "=": Outcome.DRAW, "0": Outcome.LOSS}
_UNRATED = {"W": Outcome.WIN, "D": Outcome.DRAW, "L": Outcome.LOSS}
_FORFEITED = {"+": Outcome.WIN, "-": Outcome.LOSS}
OUTCOMES = _RATED | _UNRATED | _FORFEITED

RESULTS: dict[str, Result | None] = {
    first + second: Result((signs[first], signs[second]), signs is not _FORFEITED, signs is _RATED)
    for signs in (_RATED, _UNRATED, _FORFEITED)
    for first in signs
    for second in signs
    if Outcome.LOSS in (signs[first], signs[second]) or first == second in "=D"
}
"""The pairs of signs that agree. Both sides may lose, but they cannot share more than a win."""
RESULTS |= {"  ": None, "XX": None}

_SIGNS = {each: each.upper() for each in "1=0+-WDLUFHZAXwdlufhzax "} | {"½": "=", "?": "X"}
_ENDINGS = {
    f" {colour} {written} ": (colour.lower(), sign)
    for colour in "wbWB- "
    for written, sign in _SIGNS.items()
}


def read_cells(record: Record) -> list[Cell]:
    tail = record.text[FIRST_COLUMN - 1 :]
    if len(tail) > WIDTH * MAX_ROUNDS:
        raise too_many_rounds(record)
    tail += " " * (-len(tail) % WIDTH)
    cells: list[Cell] = []
    for start in range(0, len(tail), WIDTH):
        opponent = tail[start : start + 5].strip() or "0"
        ending = _ENDINGS.get(tail[start + 5 : start + WIDTH])
        if ending is None or not opponent.isdecimal():
            reason = say(
                "Round {round} reads “{cell}”, which is not an opponent, a colour and a result "
                "in columns {first} to {last}.",
                round=len(cells) + 1,
                cell=tail[start : start + WIDTH].strip(),
                first=FIRST_COLUMN + start + 1,
                last=FIRST_COLUMN + start + 8,
            )
            raise record.fault(reason)
        cells.append((int(opponent), ending[0], ending[1]))
    return cells


def signs_of(result: Result | None) -> tuple[str, str]:
    """How each side's result is written."""
    if result is None:
        return " ", " "
    if not result.played and Outcome.DRAW not in result.outcomes:
        signs = _FORFEITED
    else:
        signs = _RATED if result.played and result.rated else _UNRATED
    first, second = (
        next(sign for sign in signs if signs[sign] is outcome) for outcome in result.outcomes
    )
    return first, second


def game_cell(opponent: int, colour: str, result: Result | None, side: int) -> Cell:
    """No reader takes a game that gives more than one win in all, so that becomes two byes."""
    signs = signs_of(result)
    if "".join(signs) in RESULTS:
        return opponent, colour, signs[side]
    return 0, "-", "H" if OUTCOMES[signs[side]] is Outcome.DRAW else "F"
