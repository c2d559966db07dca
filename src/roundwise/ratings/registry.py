"""The rating systems, by the key in ``Sport.rating``."""

from roundwise.model.errors import InvalidInput
from roundwise.model.sport import Sport
from roundwise.model.text import listed, say
from roundwise.ratings.elo import Elo
from roundwise.ratings.fide import Fide
from roundwise.ratings.gor import Gor
from roundwise.ratings.policy import Policy
from roundwise.ratings.system import System
from roundwise.ratings.uschess import UsChess

SYSTEMS: dict[str, type[System]] = {"fide": Fide, "uschess": UsChess, "gor": Gor, "elo": Elo}


def system_named(key: str) -> type[System]:
    if key not in SYSTEMS:
        reason = say(
            "There is no rating system “{key}”. There are {known}.", key=key, known=listed(SYSTEMS)
        )
        raise InvalidInput(reason)
    return SYSTEMS[key]


def rating_policy(sport: Sport) -> type[Policy]:
    """Shared code asks this, and never compares ``Sport.rating``."""
    return SYSTEMS.get(sport.rating, Policy)


def keys_for(sport: Sport) -> tuple[str, ...]:
    """The sport's own system, then those beside it. Any sport can be given plain Elo."""
    key = sport.rating or "elo"
    return (key, *system_named(key).beside)


def scale_of(sport: Sport) -> str:
    """What ``Person.rating`` means in this sport."""
    return SYSTEMS[keys_for(sport)[0]].scale
