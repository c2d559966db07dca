"""A wall list states no bar or floor. They can be worked back from its first column of scores."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations_with_replacement, product
from typing import NamedTuple

from roundwise.formats.egd.lines import Row
from roundwise.model.ranks import rank_index, rank_name

_HALVES = {"+": 2, "=": 1}


class McMahonFit(NamedTuple):
    options: dict[str, str]
    head_starts: list[Fraction]
    """For each row, what bar and floor leave unexplained, such as a super-group."""


def fit_mcmahon(rows: Sequence[Row]) -> McMahonFit | None:
    """``None`` if the scores are plain wins, or if no bar explains two thirds of them."""
    if not rows or not rows[0].scores:
        return None
    if any(row.scores[0].denominator > 2 for row in rows):
        return None
    steps = [rank_index(row.person.rank) for row in rows]
    fits = []
    for round_down in (True, False):
        starts = [row.scores[0] - _earned(row, round_down) for row in rows]
        if len(set(starts)) == 1:
            return None
        fits.append((*_best_limits(steps, starts), round_down, starts))
    hits, floor, bar, offset, round_down, starts = max(fits, key=lambda fit: fit[0])
    if 3 * hits < 2 * len(rows) or floor == bar:
        return None
    options = {
        "bar": rank_name(bar),
        "floor": rank_name(floor),
        "round_down": "yes" if round_down else "no",
    }
    pairs = zip(steps, starts, strict=True)
    return McMahonFit(options, [at - offset - max(floor, min(step, bar)) for step, at in pairs])


def _earned(row: Row, round_down: bool) -> Fraction:
    games = sum(_HALVES.get(cell.sign, 0) for cell in row.cells if cell.opponent)
    credit = sum(_HALVES.get(cell.sign, 0) for cell in row.cells if not cell.opponent)
    return Fraction(games + credit - (credit % 2 if round_down else 0), 2)


def _best_limits(steps: list[int], starts: list[Fraction]) -> tuple[int, int, int, Fraction]:
    """How many starts the best floor and bar explain, those two, and where zero lies."""
    halves = [(step, int(2 * start)) for step, start in zip(steps, starts, strict=True)]
    seen, offsets = Counter(halves), Counter(start - 2 * step for step, start in halves)
    limits = combinations_with_replacement(range(min(steps), max(steps) + 1), 2)
    ranks, best = set(steps), (0, 0, 0, Fraction(0))
    for (floor, bar), (offset, _) in product(limits, offsets.most_common(3)):
        hits = sum(seen[step, offset + 2 * max(floor, min(step, bar))] for step in ranks)
        if hits > best[0]:
            best = (hits, floor, bar, Fraction(offset, 2))
    return best
