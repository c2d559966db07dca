"""Presets for football."""

from roundwise.model.event import Settings
from roundwise.model.results import Scoring
from roundwise.model.rules import Rules
from roundwise.model.sport import Seeding, Sides, Sport, Venue
from roundwise.model.text import say
from roundwise.sports.preset import Preset

FOOTBALL = say("Football")
SPORT = Sport(
    "Football", Sides.HOME_AWAY, "goals", seeding=Seeding.ENTRY, rating="", venue=Venue.PITCH
)
SCORING = Scoring.of(3, 1)
RANKING = ("PTS", "GD", "GF", "H2H")

PRESETS = (
    Preset(
        "football-league",
        say("Football league"),
        say("Everybody meets everybody, with three points for a win and a league table."),
        FOOTBALL,
        Settings(sport=SPORT),
        Rules(
            "round-robin",
            scoring=SCORING,
            ranking=RANKING,
            fixed_schedule=True,
            options={"cycles": "1"},
        ),
    ),
    Preset(
        "football-swiss",
        say("Football Swiss"),
        say("Many teams in a few rounds, with home and away kept in balance."),
        FOOTBALL,
        Settings(sport=SPORT),
        Rules("global", scoring=SCORING, ranking=RANKING),
    ),
)
