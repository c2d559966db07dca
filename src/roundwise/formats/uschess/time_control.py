"""A time control in the form that US Chess stores, and the rating system that it implies (5C)."""

import re
from typing import NamedTuple

_BONUS = re.compile(r"[;, ]*(d|delay|inc|\+)[ /]*(\d{1,3})s?$", re.ASCII)
_MOVES = re.compile(r"(\d{1,3})/(\d{1,3})", re.ASCII)
_SUDDEN_DEATH = re.compile(r"(?:(?:game|g|sd)/?)?(\d{1,3})", re.ASCII)


class Control(NamedTuple):
    written: str
    system: str
    """``R`` regular, ``D`` dual or ``Q`` quick. Empty if it is too fast to be rated."""


def read_control(text: str) -> Control | None:
    """``None`` if it is unclear, as it is without a delay or an increment (5B2).

    >>> [tuple(read_control(each)) for each in ("G/25 d5", "40/90, SD/30 inc/30", "15+10")]
    [('G/25;d5', 'D'), ('40/90,SD/30;+30', 'R'), ('G/15;+10', 'Q')]
    """
    typed = " ".join(text.lower().split())
    bonus = _BONUS.search(typed)
    *earlier, last = re.split("[,; ]+", _BONUS.sub("", typed))
    stages = [found for each in earlier if (found := _MOVES.fullmatch(each))]
    final = _SUDDEN_DEATH.fullmatch(last)
    if not (bonus and final) or len(stages) < len(earlier):
        return None
    minutes, seconds = [*(int(each[2]) for each in stages), int(final[1])], int(bonus[2])
    parts = [*earlier, f"{'SD' if stages else 'G'}/{minutes[-1]}"]
    written = f"{','.join(parts)};{'d' if bonus[1][0] == 'd' else '+'}{seconds}"
    return Control(written, _system(sum(minutes) + seconds, minutes[0]))


def _system(total: int, first: int) -> str:
    if total <= 10:
        # Blitz has no letter of its own, and US Chess goes by the time control.
        return "D" if total >= 5 and first >= 3 else ""
    if first < 5:
        return ""
    return "Q" if total < 30 else "D" if total <= 65 else "R"
