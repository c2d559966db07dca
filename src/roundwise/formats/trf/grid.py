"""The cells as a table of players by rounds, made whole and checked against each other."""

import re
from contextlib import nullcontext

from roundwise.formats.trf.cells import BYES, EMPTY, RESULTS, Cell
from roundwise.formats.trf.players import Player, Players
from roundwise.formats.trf.records import Record, Records
from roundwise.formats.wording import NO_COLOURS, ONE_RESULT
from roundwise.model.errors import BadFile
from roundwise.model.text import Text, joined, say

_MIRRORED = {"1": "0", "=": "=", "0": "1", "W": "L", "D": "D", "L": "W"}
_UNRATED = {"1": "W", "=": "D", "0": "L"}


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
    _check_games(records, players)
    return paired


def enter_listed_byes(records: Records, players: Players, paired: int) -> None:
    for record in records.all("240"):
        sign, number = record.field(5, 5).upper(), record.round(record.field(6, 9))
        if sign not in ("F", "H", "Z") or not number:
            raise record.fault(say("Record 240 needs F, H or Z in column 5, and then a round."))
        for word in record.list_from(11):
            # Only a bye in a round that was played has a bearing on the standings.
            with records.dispensable() if number > paired else nullcontext():
                for each in record.entrants([word], players):
                    _enter_bye(record, players[each], number, sign)
    for record in records.all("XXZ"):
        with records.dispensable():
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


def _check_games(records: Records, players: Players) -> None:
    cells = {number: player.cells for number, player in players.items()}
    for number, own in cells.items():
        for index, (opponent, colour, sign) in enumerate(own):
            if not opponent:
                continue
            back = cells[opponent][index] if opponent in cells else EMPTY
            met = back[0] == number != opponent
            if not met or sign + back[2] not in RESULTS or colour == back[1] in "wb":
                fault = _disagreement(players, players[number], index)
                remedies = met and _mend(records, players[number], players[opponent], index)
                if not remedies:
                    raise fault
                records.slip(fault, joined(" ", remedies), pairing=True)


def _mend(records: Records, one: Player, other: Player, index: int) -> list[Text]:
    """Make a game's two cells agree, if that decides no place. Gives what was done."""
    (first, colour, sign), (second, their_colour, theirs) = one.cells[index], other.cells[index]
    remedies = []
    if colour == their_colour in "wb":
        if re.search("B[PW]G", records.value("212", "202").upper()):
            return []  # These tie-breaks count the games with Black.
        colour = their_colour = "-"
        remedies.append(NO_COLOURS)
    if sign + theirs not in RESULTS:
        if records.unended in (one.record.line, other.record.line):
            return []
        # A blank counts as nothing, so only a points column can vouch for more than a loss.
        if sign == " " and theirs in _MIRRORED and (one.points or theirs in "1W"):
            sign = _MIRRORED[theirs]
        elif theirs == " " and sign in _MIRRORED and (other.points or sign in "1W"):
            theirs = _MIRRORED[sign]
        if sign + theirs in RESULTS:
            remedies.append(ONE_RESULT)
        else:
            sign, theirs = _UNRATED.get(sign, sign), _UNRATED.get(theirs, theirs)
            remedies.append(say("The game was read as unrated.", id="trf.read-as-unrated"))
    one.cells[index], other.cells[index] = (first, colour, sign), (second, their_colour, theirs)
    return remedies if sign + theirs in RESULTS else []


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
