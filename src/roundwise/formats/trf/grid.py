"""The cells as a table of players by rounds, made whole and checked against each other."""

from roundwise.formats.trf.cells import BYES, EMPTY, RESULTS, Cell
from roundwise.formats.trf.players import Player, Players
from roundwise.formats.trf.records import Record, Records
from roundwise.model.errors import BadFile
from roundwise.model.text import say


def complete_grid(records: Records, players: Players) -> int:
    """Fill in the byes listed elsewhere and check every game. Gives the rounds paired."""
    paired = checked_grid(records, players)
    enter_listed_byes(records, players, paired)
    return paired


def checked_grid(records: Records, players: Players) -> int:
    paired = _rounds_paired(players)
    for player in players.values():
        player.cells.extend([EMPTY] * (paired - len(player.cells)))
    _mend_absences_with_opponents(records, players)
    _check_games(players)
    return paired


def enter_listed_byes(records: Records, players: Players, paired: int) -> None:
    for record in records.all("240"):
        sign, number = record.field(5, 5).upper(), record.round(record.field(6, 9))
        if sign not in ("F", "H", "Z") or not number:
            raise record.fault(say("Record 240 needs F, H or Z in column 5, and then a round."))
        for each in record.entrants(record.list_from(11), players):
            _enter_bye(record, players[each], number, sign)
    for record in records.all("XXZ"):
        for each in record.entrants(record.value.split(), players):
            if all(cell[2] == " " for cell in players[each].cells[paired : paired + 1]):
                _enter_bye(record, players[each], paired + 1, "Z")


def _rounds_paired(players: Players) -> int:
    """The last round with a pairing. Later cells are byes that were entered ahead."""
    for number in range(max(len(player.cells) for player in players.values()), 0, -1):
        column = [(player.cells[number - 1 : number] or [EMPTY])[0] for player in players.values()]
        signs = {cell[2] for cell in column}
        if any(cell[0] for cell in column) or ("U" in signs and " " not in signs):
            return number
    return 0


def _enter_bye(record: Record, player: Player, number: int, sign: str) -> None:
    player.cells.extend([EMPTY] * (number - len(player.cells)))
    opponent, _, written = player.cells[number - 1]
    if opponent or BYES.get(written, BYES[sign]) is not BYES[sign]:
        reason = say(
            "This bye for {name} in round {round} disagrees with line {other}.",
            name=player.person.name,
            round=number,
            other=player.record.line,
        )
        raise record.fault(reason)
    player.cells[number - 1] = (0, "-", sign)


def _mend_absences_with_opponents(records: Records, players: Players) -> None:
    """Lichess has written Z together with an opponent."""
    for number, player in players.items():
        for index, (opponent, colour, sign) in enumerate(player.cells):
            if opponent and sign == "Z":
                met = opponent in players and players[opponent].cells[index][0] == number
                player.cells[index] = (opponent, colour, "-") if met else (0, "-", "Z")
                values = {"name": player.person.name, "round": index + 1}
                reason = (
                    say(
                        "{name} has both an opponent and a zero-point bye in round {round}. It was "
                        "read as a forfeit.",
                        **values,
                    )
                    if met
                    else say(
                        "{name} has both an opponent and a zero-point bye in round {round}. It was "
                        "read as the bye.",
                        **values,
                    )
                )
                records.remark(reason, player.record.line)


def _check_games(players: Players) -> None:
    cells = {number: player.cells for number, player in players.items()}
    for number, own in cells.items():
        for index, (opponent, colour, sign) in enumerate(own):
            if not opponent:
                continue
            back = cells[opponent][index] if opponent in cells else EMPTY
            agreed = back[0] == number != opponent and sign + back[2] in RESULTS
            if not agreed or colour == back[1] in "wb":
                raise _disagreement(players, players[number], index)


def _disagreement(players: Players, player: Player, index: int) -> BadFile:
    cell = player.cells[index]
    other = players.get(cell[0])
    values = {
        "round": index + 1,
        "name": player.person.name,
        "number": player.person.id,
        "cell": _shown(cell),
    }
    if other is None:
        reason = say(
            "In round {round}, {name} (number {number}) has “{cell}”, but nobody has "
            "number {missing}. Is the file cut short?",
            missing=cell[0],
            **values,
        )
    elif other is player:
        reason = say(
            "In round {round}, {name} (number {number}) has “{cell}”, but nobody can play "
            "against themselves.",
            **values,
        )
    else:
        reason = say(
            "In round {round}, {name} (number {number}) has “{cell}”, but {other} on line "
            "{line} has “{theirs}”.",
            other=other.person.name,
            line=other.record.line,
            theirs=_shown(other.cells[index]),
            **values,
        )
    return player.record.fault(reason)


def _shown(cell: Cell) -> str:
    return " ".join(f"{cell[0] or ''} {cell[1]} {cell[2]}".split())
