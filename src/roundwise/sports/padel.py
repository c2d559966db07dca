"""Presets for padel."""

from roundwise.model.results import Scoring
from roundwise.model.sport import Seeding, Sides, Sport, Venue
from roundwise.model.text import say
from roundwise.sports.preset import Preset

PADEL = say("Padel")
SPORT = Sport(
    "Padel",
    Sides.PLAIN,
    "sets",
    draws=False,
    seeding=Seeding.ENTRY,
    rating="",
    venue=Venue.COURT,
    players_a_side=2,
)
SCORING = Scoring.of(1, 0)
RANKING = ("PTS", "DUEL")

PRESETS: tuple[Preset, ...] = ()
