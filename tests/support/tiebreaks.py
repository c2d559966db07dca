"""Random events as TRF text, and the comparison of standings with gacrux's."""

import csv
from fractions import Fraction
from random import Random

from roundwise.standings.table import standings
from tests.support import gacrux

RESULTS = ["10", "01", "==", "+-", "-+", "--", "WL", "DD"]


def random_trf(
    seed, players, rounds, *, unplayed=0.15, round_robin=False, day="2026/06/01", win=1, draw=0.5
):
    """An event with byes, forfeits, late entries and withdrawals."""
    lots = Random(seed)
    numbers = range(1, players + 1)
    cells = {number: [] for number in numbers}
    for index in range(rounds):
        if round_robin:
            pairs, byes = _circle(players, index), {}
        else:
            pairs, byes = _swiss(lots, cells, unplayed, seed, rounds)
        for white, black in pairs:
            weights = [4, 3, 3, *[4 * unplayed] * 2, *[unplayed] * 3]
            first, second = lots.choices(RESULTS, weights)[0]
            cells[white].append((black, "w", first))
            cells[black].append((white, "b", second))
        for number in numbers:
            if len(cells[number]) == index:
                cells[number].append((0, "-", byes.get(number, "Z")))
    ratings = sorted((lots.randint(1400, 2700) for _ in numbers), reverse=True)
    kind = "FIDE_ROUNDROBIN" if round_robin else "FIDE_DUTCH"
    lines = ["012 Random event", f"042 {day}", f"142 {rounds}", f"192 {kind}"]
    if (win, draw) != (1, 0.5):
        lines.append(f"162  W{win:4.1f}    D{draw:4.1f}")
    for number, rating in zip(numbers, ratings, strict=True):
        games = "".join(f"  {other:04} {side} {sign}" for other, side, sign in cells[number])
        lines.append(
            f"001 {number:4} m    {f'Player {number}':33} {rating:4}{'':28}"
            f"{_score(cells[number], win, draw):4.1f} {number:4}{games}"
        )
    return "\n".join(lines) + "\n"


def _score(cells, win=1, draw=0.5):
    return sum(win * (sign in "1+WUF") + draw * (sign in "=DH") for _, _, sign in cells)


def _swiss(lots, cells, unplayed, seed, rounds):
    byes, waiting, pairs = {}, [], []
    for number, history in cells.items():
        own = Random(f"{seed} {number}")
        first = own.randrange(rounds) if own.random() < unplayed / 2 else 0
        last = own.randrange(first, rounds) if own.random() < unplayed else rounds
        if first < len(history) <= last and lots.random() < unplayed / 2:
            byes[number] = lots.choice("HHZF")
        elif first <= len(history) <= last:
            waiting.append(number)
    waiting.sort(key=lambda number: (-_score(cells[number]), lots.random()))
    while waiting:
        player = waiting.pop(0)
        met = {other for other, _, _ in cells[player]}
        if other := next((each for each in waiting if each not in met), None):
            waiting.remove(other)
            pairs.append(lots.sample([player, other], 2))
        else:
            byes[player] = "F" if "U" in byes.values() else "U"
    return pairs, byes


def _circle(players, index):
    size = players + players % 2
    ring = [size, *((index + step) % (size - 1) + 1 for step in range(size - 1))]
    pairs = [(ring[board], ring[-1 - board])[:: (-1) ** index] for board in range(size // 2)]
    return [pair for pair in pairs if max(pair) <= players]


def gacrux_rows(path, codes, *flags):
    printed = gacrux.run("tiebreakchecker", "-i", path, *flags, "-d", "C", "-t", *codes)
    rows = list(csv.DictReader(printed.splitlines()))
    assert rows, printed
    assert list(rows[0]) == ["StartNo", "Rank", *codes], printed
    return rows


def differences(contest, rows, **options):
    """Each cell of ``rows`` that we do not reproduce, as (number, code, ours, theirs)."""
    codes = [code for code in rows[0] if code not in ("StartNo", "Rank")]
    table = standings(contest, codes, **options)
    ours = {contest.entrant(row.entrant).number: row for row in table.rows}
    assert sorted(ours) == sorted(int(row["StartNo"]) for row in rows)
    found = []
    for theirs in rows:
        row = ours[int(theirs["StartNo"])]
        for code, value in zip(codes, row.values, strict=True):
            if theirs[code] and not _same(code, value, theirs[code]):
                found.append((theirs["StartNo"], code, str(value), theirs[code]))
        if "Rank" in theirs and row.place not in (None, int(theirs["Rank"])):
            found.append((theirs["StartNo"], "Rank", row.place, theirs["Rank"]))
    return found


def _same(code, value, written):
    if value is None or written == "-0":
        return value is None and written == "-0"
    # Averages are printed to two or three decimals.
    return abs(value - Fraction(written)) <= (Fraction(1, 200) if code.startswith("AOB") else 0)
