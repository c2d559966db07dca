"""Presets for a club season and for any other sport."""

from fractions import Fraction

from roundwise.model.event import Settings
from roundwise.model.results import Scoring
from roundwise.model.rules import Rules
from roundwise.model.sport import Seeding, Sides, Sport
from roundwise.model.text import say
from roundwise.sports.chess import CHESS, FIDE_CHESS
from roundwise.sports.preset import Preset

_NOTHING = Fraction(0)
CUSTOM = "custom"


def is_custom(sport: Sport) -> bool:
    """The organiser describes this sport, so its policies can be changed."""
    return CUSTOM in sport.options


PRESETS = (
    Preset(
        "keizer",
        say("Club season (Keizer)"),
        say("One game a week for whoever comes. Missing a night spoils nothing."),
        CHESS,
        Settings(sport=FIDE_CHESS, time_control="60+30"),
        Rules(
            "keizer",
            rounds=30,
            # A night without a game counts in the Keizer score, and not again in the game points.
            scoring=Scoring(allocated_bye=_NOTHING, full_bye=_NOTHING, half_bye=_NOTHING),
            ranking=("KEIZER", "PTS"),
        ),
    ),
    Preset(
        "custom",
        say("Another sport or game"),
        say("Set the points, the draws, the way of scoring and the tie-breaks yourself."),
        say("Anything else"),
        Settings(
            sport=Sport(
                "My sport", Sides.PLAIN, seeding=Seeding.ENTRY, rating="", options={CUSTOM: "yes"}
            )
        ),
        Rules("global", scoring=Scoring.of(2, 1), ranking=("PTS", "DE", "WON")),
    ),
)
