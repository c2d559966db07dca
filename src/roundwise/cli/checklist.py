"""The engine's checklist: what the Dutch rules knew of each player when a round was paired."""

from roundwise.cli.tables import Value, as_table
from roundwise.model.contest import Contest
from roundwise.pairing.dutch.overview import Card, Float, overview
from roundwise.pairing.dutch.players import Strength
from roundwise.pairing.system import Pairing, Request

_COLUMNS = ("ID", "Pts", "Colours", "Pref", "Bye", "Top", "-1R", "-2R", "Cur", "Opponents")
_FLOATS = {Float.DOWN: "D", Float.UP: "U", None: ""}


def checklist(contest: Contest, number: int, pairing: Pairing) -> str:
    now = dict.fromkeys(pairing.byes, "bye")
    for board in pairing.boards:
        now |= {board.first: f"{board.second}W", board.second: f"{board.first}B"}
    rows: list[list[Value]] = []
    for group in overview(contest, Request.of(contest, number)):
        rows += [_row(card, now.get(card.entrant, "")) for card in group.cards]
        rows.append([None] * len(_COLUMNS))
    return f"Round {number}\n{as_table(_COLUMNS, rows)}"


def _row(card: Card, now: str) -> list[Value]:
    return [
        card.entrant,
        card.score,
        "".join(colour.name[0] for colour in card.colours),
        _preference(card),
        "Y" if card.may_have_bye else "N",
        "Y" if card.topscorer else "",
        *(_FLOATS[each] for each in card.floats),
        now,
        " ".join(map(str, card.opponents)),
    ]


def _preference(card: Card) -> str:
    letter = card.preference.name[0] if card.preference else ""
    if card.strength is Strength.ABSOLUTE:
        return letter
    return f"({letter})" if card.strength is Strength.STRONG else letter.lower()
