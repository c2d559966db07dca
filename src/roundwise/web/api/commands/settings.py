"""The event, its sections and their rules."""

from collections.abc import Mapping
from fractions import Fraction

from roundwise.journal.settings import announcement, custom_sport, setup
from roundwise.web.api.commands.registry import command
from roundwise.web.api.schemas.event import Announcement, Details
from roundwise.web.api.schemas.settings import (
    Rules,
    Settings,
    Sides,
    Venue,
)


@command("set-announcement", announcement.SetAnnouncement)
class SetAnnouncement:
    announcement: Announcement


@command("describe-sport", custom_sport.DescribeSport)
class DescribeSport:
    """Another notation or system brings its usual tie-breaks with it."""

    group: int
    name: str
    system: str
    notation: str
    sides: Sides
    venue: Venue
    draws: bool
    points: tuple[Fraction, Fraction, Fraction]
    players_a_side: int = 1
    rated: bool = False
    confirmed: bool = False


@command("set-details", setup.SetDetails)
class SetDetails:
    details: Details


@command("add-section", setup.AddSection)
class AddSection:
    settings: Settings
    rules: Rules


@command("remove-section", setup.RemoveSection)
class RemoveSection:
    section: int


@command("set-settings", setup.SetSettings)
class SetSettings:
    section: int
    settings: Settings


@command("set-rules", setup.SetRules)
class SetRules:
    phase: int
    rules: Rules
    confirmed: bool = False


@command("set-starts", setup.SetStarts)
class SetStarts:
    phase: int
    starts: Mapping[int, str]
