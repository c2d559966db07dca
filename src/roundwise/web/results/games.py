"""The game that a form or an address names."""

from roundwise.journal.results.recording import FoundGame
from roundwise.web.frame.fields import Fields
from roundwise.web.frame.page import EventPage


def game_named(page: EventPage, fields: Fields) -> FoundGame:
    return FoundGame.find(page.event, fields.number("match"), fields.optional_number("game") or 0)
