"""A long list of entrants is shown in parts."""

from roundwise.model.people import Entrant
from roundwise.web.frame.page import EventPage

PAGE_LENGTH = 200


def place_in_list(page: EventPage, entrant: Entrant) -> str:
    part = (entrant.number - 1) // PAGE_LENGTH + 1
    return page.url("players", part=part if part > 1 else None) + f"#player-{entrant.id}"
