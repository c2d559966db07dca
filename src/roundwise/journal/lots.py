"""Chance, drawn from the event's recorded seed so that commands stay pure."""

from random import Random

from roundwise.model.event import Event


def lots(event: Event, *purpose: object) -> Random:
    """The same purpose gives the same lots. Add ``event.version`` for a fresh draw each time."""
    return Random(repr((event.seed, *purpose)))
