"""The engine's checklist: what the Dutch rules knew of each player when a round was paired."""

from fractions import Fraction

from roundwise.cli.tables import Value, as_table
from roundwise.model.contest import Contest
from roundwise.pairing.dutch.overview import players_by_score
from roundwise.pairing.dutch.players import DOWN, UP, Player, Strength
from roundwise.pairing.system import Pairing, Request

_COLUMNS = ("ID", "Pts", "Colours", "Pref", "Bye", "Top", "-1R", "-2R", "Cur", "Opponents")
_FLOATS = {DOWN: "D", UP: "U", "": ""}


def checklist(contest: Contest, number: int, pairing: Pairing) -> str:
    now = dict.fromkeys(pairing.byes, "bye")
    for board in pairing.boards:
        now |= {board.first: f"{board.second}W", board.second: f"{board.first}B"}
    rows: list[list[Value]] = []
    for score, players in players_by_score(contest, Request.of(contest, number)).items():
        rows += [_row(each, score, now.get(each.entrant, "")) for each in players]
        rows.append([None] * len(_COLUMNS))
    return f"Round {number}\n{as_table(_COLUMNS, rows)}"


def _row(player: Player, score: Fraction, now: str) -> list[Value]:
    return [
        player.entrant,
        score,
        player.colours,
        _preference(player),
        "N" if player.free_win else "Y",
        "Y" if player.topscorer else "",
        *(_FLOATS[each] for each in player.floats),
        now,
        " ".join(map(str, player.opponents)),
    ]


def _preference(player: Player) -> str:
    if player.strength is Strength.ABSOLUTE:
        return player.wants
    return f"({player.wants})" if player.strength is Strength.STRONG else player.wants.lower()
