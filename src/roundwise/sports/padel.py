"""Presets for padel."""

from dataclasses import replace

from roundwise.model.event import Settings
from roundwise.model.results import Scoring
from roundwise.model.rules import Rules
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

_SOCIAL = Settings(sport=replace(SPORT, notation="rallies", draws=True, options={"rallies": "24"}))
_BY_RALLIES = ("RPM", "WIN", "RD")

PRESETS = (
    Preset(
        "padel-americano",
        say("Padel Americano"),
        say("Players enter alone and get a new partner each round. Every rally counts."),
        PADEL,
        _SOCIAL,
        Rules("americano", 7, ranking=_BY_RALLIES),
    ),
    Preset(
        "padel-mexicano",
        say("Padel Mexicano"),
        say("Like an Americano, but the standings decide who shares a court."),
        PADEL,
        _SOCIAL,
        Rules("mexicano", 7, ranking=_BY_RALLIES),
    ),
    Preset(
        "padel-pairs",
        say("Padel in pairs"),
        say("Fixed pairs all meet each other, over the best of three sets."),
        PADEL,
        Settings(sport=SPORT),
        Rules(
            "round-robin",
            scoring=SCORING,
            ranking=RANKING,
            fixed_schedule=True,
            options={"cycles": "1"},
        ),
    ),
)
