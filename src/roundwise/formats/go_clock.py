"""A Go time control, read from an organiser's words, and the EGF's class for it."""

import re
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from roundwise.model.text import show_decimal


class Overtime(StrEnum):
    """The values are OpenGotha's."""

    NONE = "SUDDENDEATH"
    BYO_YOMI = "STDBYOYOMI"
    CANADIAN = "CANBYOYOMI"
    FISCHER = "FISCHER"


class Clock(NamedTuple):
    minutes: Fraction
    overtime: Overtime = Overtime.NONE
    seconds: int = 0
    moves: int = 1

    def __str__(self) -> str:
        main = show_decimal(self.minutes)
        return {
            Overtime.NONE: f"{main} min",
            Overtime.BYO_YOMI: f"{main} min + {self.seconds} s byo-yomi",
            Overtime.CANADIAN: f"{main} min + {self.moves} moves in {self.seconds} s",
            Overtime.FISCHER: f"{main}+{self.seconds}",
        }[self.overtime]

    @property
    def adjusted(self) -> Fraction:
        """The minutes that the EGF reckons a game to take each player."""
        periods = {
            Overtime.NONE: Fraction(0),
            Overtime.BYO_YOMI: Fraction(45),
            Overtime.CANADIAN: Fraction(60, max(self.moves, 1)),
            Overtime.FISCHER: Fraction(120),
        }[self.overtime]
        return self.minutes + periods * self.seconds / 60

    def egf_class(self, online: bool = False) -> str:
        fischer = self.overtime is Overtime.FISCHER
        limits = {"A": (45 if fischer else 60, 75), "B": (30 if fischer else 40, 50)}
        limits = {"D": limits["B"]} if online else limits | {"C": (20 if fischer else 25, 30)}
        met = (name for name, (a, b) in limits.items() if self.minutes >= a and self.adjusted >= b)
        return next(met, "X")


_N = r"([0-9]{1,4})"
_MAIN = re.compile(r"([0-9]{1,4}(?:\.[0-9]{1,4})?)(h|hours?|minutes|mins?|m|')?(?:[+,](.+))?")
_CANADIAN = re.compile(rf"{_N}(?:/|(?:moves|stones)(?:in|/)){_N}(s|secs?|seconds)?[a-z']*")
_BYO_YOMI = re.compile(rf"[0-9]+[x×*]{_N}[a-z\"-]*|{_N}[a-z\"]*byo-?yomi")
_FISCHER = re.compile(rf"{_N}(?:s|secs?|seconds|\")?(?:fischer|/move|amove|permove)?")


def read_clock(text: str) -> Clock | None:
    """
    >>> [str(read_clock(text)) for text in ("45+15", "1h + 3x30s", "40 + 15/5", "90 min", "slow")]
    ['45+15', '60 min + 30 s byo-yomi', '40 min + 15 moves in 300 s', '90 min', 'None']
    """
    found = _MAIN.fullmatch("".join(text.lower().split()))
    if not found:
        return None
    minutes, rest = Fraction(found[1]) * (60 if (found[2] or "").startswith("h") else 1), found[3]
    if not rest:
        return Clock(minutes)
    if part := _CANADIAN.fullmatch(rest):
        seconds = int(part[2]) * (1 if part[3] else 60)
        return Clock(minutes, Overtime.CANADIAN, seconds, int(part[1]))
    if part := _BYO_YOMI.fullmatch(rest):
        return Clock(minutes, Overtime.BYO_YOMI, int(part[1] or part[2]))
    part = _FISCHER.fullmatch(rest)
    return Clock(minutes, Overtime.FISCHER, int(part[1])) if part else None
