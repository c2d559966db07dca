"""A kind of event, with every setting already chosen."""

from dataclasses import dataclass

from roundwise.model.event import Settings
from roundwise.model.rules import Rules
from roundwise.model.text import Text


@dataclass(frozen=True, slots=True)
class Preset:
    key: str
    title: Text
    summary: Text
    family: Text
    """The heading that it is listed under."""
    settings: Settings
    rules: Rules
    later: tuple[tuple[Text, Rules], ...] = ()
    """The phases that follow, each with its name."""
