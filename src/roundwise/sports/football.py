"""Presets for football."""

from roundwise.model.results import Scoring
from roundwise.model.sport import Seeding, Sides, Sport, Venue
from roundwise.model.text import say
from roundwise.sports.preset import Preset

FOOTBALL = say("Football")
SPORT = Sport(
    "Football", Sides.HOME_AWAY, "goals", seeding=Seeding.ENTRY, rating="", venue=Venue.PITCH
)
SCORING = Scoring.of(3, 1)
RANKING = ("PTS", "GD", "GF", "H2H")

PRESETS: tuple[Preset, ...] = ()
