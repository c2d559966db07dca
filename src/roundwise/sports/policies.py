"""The settings that a sport's policies bring with them."""

from typing import Any

from roundwise.model.sport import SeedingOptions, Sport
from roundwise.pairing.handicap import HandicapOptions
from roundwise.ratings.registry import keys_for, rating_policy, system_named
from roundwise.sports.notations import notation_for


def option_kinds(sport: Sport) -> tuple[type[Any], ...]:
    """The dataclasses of ``option`` fields that are read from ``Sport.options``."""
    rated_by = keys_for(sport) if sport.rating else ()
    ratings = [kind for key in rated_by for kind in system_named(key).options]
    handicaps = [HandicapOptions] if sport.handicaps else []
    national = "national" in rating_policy(sport).other_ratings or sport.seeds_by_national
    seeding = [SeedingOptions] if national else []
    return (*notation_for(sport).options, *handicaps, *ratings, *seeding)
