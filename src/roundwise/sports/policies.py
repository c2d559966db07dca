"""The settings that a sport's policies bring with them."""

from typing import Any

from roundwise.model.sport import Sport
from roundwise.sports.notations import notation_for


def option_kinds(sport: Sport) -> tuple[type[Any], ...]:
    """The dataclasses of ``option`` fields that are read from ``Sport.options``."""
    return notation_for(sport).options
