"""From the checked grid to rounds in board order, and to the byes booked ahead."""

from collections.abc import Iterator

from roundwise.formats.trf.cells import BYES, RESULTS, Cell
from roundwise.formats.trf.players import Players
from roundwise.formats.trf.points import Values
from roundwise.formats.trf.records import Records
from roundwise.model.group import Attendance
from roundwise.model.people import EntrantId
from roundwise.model.results import Bye, Colour
from roundwise.model.rounds import Game, Match, Round, RoundState
from roundwise.model.rules import Rules
from roundwise.model.text import joined, listed, say, say_count

Column = dict[EntrantId, Cell]
"""One round's cells, in seeding order."""


def read_rounds(records: Records, seeded: Players, paired: int, rules: Rules) -> Iterator[Round]:
    values = Values(rules.scoring)
    game, bye = values.game, values.bye
    scores = dict.fromkeys(seeded, 0)
    for number in range(1, paired + 1):
        column = {each: player.cells[number - 1] for each, player in seeded.items()}
        standing = dict(scores)
        for virtual in rules.virtual_points:
            if virtual.first_round <= number <= virtual.last_round:
                extra = int(virtual.points * values.unit)
                standing.update({each: scores[each] + extra for each in virtual.entrants})
        matches = _matches(column, _board_order(column, standing), (number - 1) * len(seeded))
        open_ = not all(match.finished for match in matches.values())
        state = RoundState.PUBLISHED if open_ else RoundState.LOCKED
        yield Round(number, matches, _byes(records, column, number, rules), state)
        for each, (opponent, _, sign) in column.items():
            scores[each] += game[sign] if opponent else bye[sign]


def _board_order(column: Column, scores: dict[EntrantId, int]) -> list[EntrantId]:
    """The higher-ranked player of each game. A TRF has no boards, so C.04.2, 3.6 orders them."""
    leaders, seen = [], set()
    for each in sorted(column, key=scores.__getitem__, reverse=True):
        if column[each][0] and each not in seen:
            leaders.append(each)
            seen.add(column[each][0])
    return sorted(leaders, key=lambda each: (-scores[each], -scores[column[each][0]]))


def _matches(column: Column, leaders: list[EntrantId], last_id: int) -> dict[int, Match]:
    matches = {}
    for table, leader in enumerate(leaders, 1):
        opponent, colour, _ = column[leader]
        colours = colour + column[opponent][1]
        known = "w" in colours or "b" in colours
        swapped = colour == "b" or colours[1] == "w" if known else opponent < leader
        first, second = (opponent, leader) if swapped else (leader, opponent)
        result = RESULTS[column[first][2] + column[second][2]]
        game = Game(((first,), (second,)), 0 if known else None, result)
        matches[last_id + table] = Match(last_id + table, (first, second), (game,), table)
    return matches


def _byes(records: Records, column: Column, number: int, rules: Rules) -> dict[EntrantId, Bye]:
    signs = {each: cell[2] for each, cell in column.items() if not cell[0]}
    byes = {each: BYES[sign] for each, sign in signs.items() if sign in BYES}
    if rules.fixed_schedule and len(signs) == 1:
        (idle,) = signs
        if not rules.scoring.for_bye(byes.get(idle, Bye.ABSENT)):
            return {idle: Bye.REST}
    allocated = [each for each, bye in byes.items() if bye is Bye.ALLOCATED]
    if len(allocated) > 1 and not rules.traits.elimination:
        reason = say(
            "Round {round} has more than one allocated bye: numbers {numbers}.",
            round=number,
            numbers=listed(allocated),
        )
        records.remark(reason)
    # Before U existed, the odd player's bye was a win without an opponent. Lichess has used F.
    old = "+1WF" if records.value("032") == "Lichess" else "+1W"
    won = [each for each, sign in signs.items() if sign in old]
    if len(won) == 1 and not allocated and rules.scoring.allocated_bye == rules.scoring.full_bye:
        byes[won[0]] = Bye.ALLOCATED
    return byes


def remark_on_full_byes(records: Records, players: Players, paired: int) -> None:
    """Some programs write F for the odd player, which a check of the pairings takes amiss."""
    columns = [[player.cells[index][2] for player in players.values()] for index in range(paired)]
    counts = [column.count("F") for column in columns]
    habit = any(counts) and (all(counts) or max(counts) == 1)
    if not habit or any("U" in column for column in columns):
        return
    rounds = [number for number, count in enumerate(counts, 1) if count]
    found = say_count(
        "Nobody has the allocated bye (U), but the odd player of round {rounds} has F.",
        "Nobody has the allocated bye (U), but the odd players of rounds {rounds} have F.",
        len(rounds),
        id="trf.f-for-the-odd-player",
        rounds=listed(rounds, most=12),
    )
    taken = (
        say("In a file from Lichess, a round’s only F is read as the allocated bye.")
        if records.value("032") == "Lichess"
        else say(
            "F is read as a full-point bye that was given before the pairing. If the pairing "
            "gave it, write U, or a check of the pairings can differ."
        )
    )
    records.remark(joined(" ", [found, taken]))


def first_colour(
    records: Records, first: Round, seeded: Players, stated: Colour | None
) -> Colour | None:
    """Record 152 is believed. XXC can be at odds with round 1, as in a Lichess file, and yields."""
    if records.last("152"):
        return stated
    shown = list(_colours_shown(first, seeded))
    if stated is None:
        return shown[0] if shown else None
    return stated.other if shown.count(stated.other) > shown.count(stated) else stated


def _colours_shown(first: Round, seeded: Players) -> Iterator[Colour]:
    """What each game says the lot was. Colours alternate among those paired (C.04.3, 5.2.5)."""
    paired, seen = first.paired, set()
    games = {each: match for match in first.matches.values() for each in match.sides}
    for earlier, entrant in enumerate(each for each in seeded if each in paired):
        match = games.get(entrant)
        if match and match.id not in seen:
            seen.add(match.id)
            if colour := match.colour(match.sides.index(entrant)):
                yield colour.other if earlier % 2 else colour


def read_attendance(
    records: Records, players: Players, paired: int, planned: int
) -> dict[EntrantId, Attendance]:
    attendance = {}
    for number, player in players.items():
        if len(player.cells) <= paired:
            continue
        ahead = enumerate(player.cells[paired:], paired + 1)
        booked = {round_: BYES[cell[2]] for round_, cell in ahead if cell[2] in BYES}
        for round_, bye in list(booked.items()):
            if bye is Bye.ALLOCATED:
                booked[round_] = Bye.FULL
            if round_ > planned and booked.pop(round_) is not Bye.ZERO:
                reason = say(
                    "{name} has a bye in round {round}, after the last round. It was left out.",
                    id="trf.late-bye",
                    name=player.person.name,
                    round=round_,
                )
                records.remark(reason, player.record.line)
        if booked:
            attendance[number] = _attendance(player.cells, booked, paired, planned)
    return attendance


def _attendance(cells: list[Cell], booked: dict[int, Bye], paired: int, planned: int) -> Attendance:
    """Only a player whom the file keeps out of every round to the last has withdrawn."""
    first = planned + 1
    while booked.get(first - 1) is Bye.ZERO:
        first -= 1
    missed_last = paired > 0 and not cells[paired - 1][0] and cells[paired - 1][2] in " Z-"
    if first > planned or (first == planned and not (missed_last and first == paired + 1)):
        return Attendance(booked=booked)
    kept = {number: bye for number, bye in booked.items() if number < first}
    return Attendance(withdrawn_from=first, booked=kept)
