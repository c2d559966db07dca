"""A time control in the form that US Chess stores, and the rating system that it implies (5C)."""

from typing import NamedTuple

from roundwise.model.time_control import Bonus, read_time_control

_SIGNS = {Bonus.DELAY: "d", Bonus.INCREMENT: "+"}
# Blitz has no letter of its own, and US Chess goes by the time control.
_SYSTEMS = {"blitz": "D", "quick": "Q", "dual": "D", "regular": "R"}


class Control(NamedTuple):
    written: str
    system: str
    """``R`` regular, ``D`` dual or ``Q`` quick. Empty if it is too fast to be rated."""


def read_control(text: str) -> Control | None:
    """``None`` if it has no such form, as without a stated delay or increment (5B2).

    >>> [tuple(read_control(each)) for each in ("G/25 d5", "40/90, SD/30 inc/30", "15+10")]
    [('G/25;d5', 'D'), ('40/90,SD/30;+30', 'R'), ('G/15;+10', 'Q')]
    """
    control = read_time_control(text)
    if control is None or control.bonus not in _SIGNS:
        return None
    if any(each.minutes % 1 or each.seconds != control.seconds for each in control.stages):
        return None
    last = "SD" if len(control.stages) > 1 else "G"
    stages = ",".join(f"{each.moves or last}/{each.minutes}" for each in control.stages)
    written = f"{stages};{_SIGNS[control.bonus]}{control.seconds}"
    return Control(written, _SYSTEMS.get(control.uschess_class(), ""))
