"""Pair players of one score: upper half against lower half (29C1), then avoid banned games."""

from collections.abc import Iterable

from roundwise.pairing.matching.bitset import mask_of
from roundwise.pairing.matching.cardinality import maximise, pairable
from roundwise.pairing.uschess.field import Field, Pair
from roundwise.pairing.uschess.record import Rebuilt, Record, Repair
from roundwise.pairing.uschess.switches import Switch, interchange, transposition


def natural(players: list[int]) -> list[Pair]:
    half = len(players) // 2
    return list(zip(players[:half], players[half:], strict=True))


def pair_halves(field: Field, rows: list[int], players: list[int], record: Record) -> list[Pair]:
    """``players`` are in rank order, and can all be paired."""
    record.halves.append(players)
    boards, repairs = set(natural(players)), []
    for banned in [(a, b) for a, b in sorted(boards) if not rows[a] >> b & 1]:
        if banned not in boards:
            continue
        switch = _smallest_repair(field, rows, banned, boards)
        if switch is None:
            record.changes.append(Rebuilt(tuple(players), banned))
            return _search(rows, players)
        boards.difference_update(switch.before)
        boards.update(switch.after)
        repairs.append(Repair(switch, banned))
    record.changes += repairs
    return sorted(boards)


def _smallest_repair(
    field: Field, rows: list[int], banned: Pair, boards: Iterable[Pair]
) -> Switch | None:
    """There is no limit to its size (29D1b). Among equals, the lowest boards are disturbed."""
    twos = [(min(banned, each), max(banned, each)) for each in boards if each != banned]
    for kind in (transposition, interchange):
        legal = [each for two in twos if (each := kind(field, *two)).allowed_by(rows)]
        if legal:
            return max(legal, key=lambda switch: (-switch.size, switch.before[::-1]))
    return None


def _search(rows: list[int], players: list[int]) -> list[Pair]:
    """The top player tries the lower half downward, then the upper half upward."""
    boards, waiting = [], list(players)
    while waiting:
        half = len(waiting) // 2
        top, choices = waiting[0], waiting[half:] + waiting[half - 1 : 0 : -1]
        opponent = first_opponent(rows, top, choices)
        boards.append((top, opponent))
        waiting = [each for each in waiting[1:] if each != opponent]
    return boards


def first_opponent(rows: list[int], player: int, choices: list[int]) -> int:
    """The first of ``choices`` whom the player may meet, such that the others can be paired."""
    others = mask_of(choices)
    first = next(each for each in choices if rows[player] >> each & 1)
    if pairable(rows, others ^ 1 << first):
        return first
    spare = rows[player] & sum(maximise(rows, others, {}).islands)
    return next(each for each in choices if spare >> each & 1)
