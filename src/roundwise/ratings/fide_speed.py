"""Which of FIDE's three lists an event is rated on."""

from dataclasses import dataclass
from enum import StrEnum

from roundwise.model.event import Settings
from roundwise.model.options import option, read_options
from roundwise.model.text import Text, say
from roundwise.model.time_control import read_time_control


class Speed(StrEnum):
    STANDARD = "standard"
    RAPID = "rapid"
    BLITZ = "blitz"

    @property
    def label(self) -> Text:
        return {
            "standard": say("Standard", context="speed of play"),
            "rapid": say("Rapid"),
            "blitz": say("Blitz"),
        }[self]


@dataclass(frozen=True, slots=True)
class FideOptions:
    fide_list: str = option(
        "auto",
        say("FIDE rating list"),
        choices={"auto": say("By the time control"), **{each.value: each.label for each in Speed}},
    )


def speed_of(settings: Settings) -> Speed:
    """As chosen, or by the minutes for 60 moves. Any other time control is taken as standard.

    >>> controls = ("3+2", "10+0", "10+5", "15 minutes plus 10 sec", "45+15", "40/90, 30+30", "")
    >>> [speed_of(Settings(time_control=each)).value for each in controls]
    ['blitz', 'blitz', 'rapid', 'rapid', 'standard', 'standard', 'standard']
    """
    chosen = read_options(FideOptions, settings.sport.options).fide_list
    if chosen != "auto":
        return Speed(chosen)
    control = read_time_control(settings.time_control)
    return Speed(control.fide_class() or Speed.BLITZ) if control else Speed.STANDARD
