"""The links at the top of an event's pages."""

from collections.abc import Callable
from dataclasses import dataclass

from roundwise.model.contest import Contest
from roundwise.model.text import Text


@dataclass(frozen=True, slots=True)
class Tab:
    path: str
    """Below ``/events/{event}/{group}/``. The tab is current on every page below it."""
    label: Text
    order: int
    """Up to 99 it is in the bar, and from 100 under "More": during play, then afterwards from
    110, set-up from 120, and safekeeping from 190 to 199."""
    when: Callable[[Contest], bool] = lambda contest: True
