"""What the settings page offers: the criteria that suit a contest, and ready-made orders."""

from dataclasses import dataclass

from roundwise.model.contest import Contest
from roundwise.model.text import Text, say
from roundwise.standings.criterion import Criterion
from roundwise.standings.registry import FAMILIES, criterion, look_up


@dataclass(frozen=True, slots=True)
class Offer:
    criterion: Criterion
    family: Text
    """A heading under which to list it."""
    score: bool
    """It can stand first and rank the contest."""


@dataclass(frozen=True, slots=True)
class Preset:
    key: str
    title: Text
    codes: tuple[str, ...]
    """A value for ``Rules.ranking``."""
    fixed_schedule: bool = False


PRESETS = (
    Preset("fide", say("FIDE"), ("PTS", "BH/C1", "BH", "SB", "DE", "WIN")),
    Preset("uschess", say("US Chess"), ("PTS", "US_MM", "US_SOLK", "US_CUM", "US_OCUM")),
    Preset("club", say("Club, worked out by hand"), ("PTS", "CLUB_BH/C1", "CLUB_BH", "DE", "WON")),
    Preset("go-mcmahon", say("Go, by McMahon score"), ("MMS", "SOS", "SOSOS")),
    Preset("go-wins", say("Go, by wins"), ("NBW", "SOS", "SOSOS")),
    Preset("fide-round-robin", say("FIDE"), ("PTS", "DE", "WIN", "SB", "KS"), True),
    Preset("uschess-round-robin", say("US Chess"), ("PTS", "US_SB", "US_RESULT"), True),
)


def catalogue(contest: Contest) -> list[Offer]:
    """Further options, such as ``BH/C1/P``, can be typed; ``registry.criterion`` checks them."""
    return [
        Offer(criterion(definition.name + options), family.title, definition.score)
        for family in FAMILIES
        for definition in family.definitions.values()
        if definition.suits(contest)
        for options in definition.offered
    ]


def presets(contest: Contest) -> list[Preset]:
    return [
        preset
        for preset in PRESETS
        if preset.fixed_schedule == contest.rules.fixed_schedule
        and all(look_up(code)[1].suits(contest) for code in preset.codes)
    ]
