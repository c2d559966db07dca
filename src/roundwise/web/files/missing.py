"""The link from an item of the check before export to the page on which it is mended."""

from roundwise.formats.missing import Missing, Place
from roundwise.model.contest import contests
from roundwise.model.group import GroupId
from roundwise.model.people import PersonId
from roundwise.model.text import Text
from roundwise.web.frame.page import EventPage


def links_to_missing(page: EventPage, items: tuple[Missing, ...]) -> list[tuple[Text, str]]:
    players = _player_pages(page) if items else {}
    return [(item.reason, _link(page, item, players)) for item in items]


def _link(page: EventPage, item: Missing, players: dict[PersonId, tuple[str, GroupId]]) -> str:
    path, group, show = item.place.value, item.group, None
    if item.place is Place.ROUND:
        path = f"rounds/{item.round or 1}"
    elif item.place is Place.PLAYER:
        path, group = players.get(item.person or 0, ("players", page.group))
        show = item.field or None  # The page has only its sport's fields, unless asked.
    return page.url(path, group=group, show=show) + (f"#field-{item.field}" if item.field else "")


def _player_pages(page: EventPage) -> dict[PersonId, tuple[str, GroupId]]:
    return {
        member: (
            f"players/members/{member}" if squads else f"players/{entrant.id}",
            contest.group.id,
        )
        for contest in reversed(list(contests(page.event)))
        for squads in [contest.enters.squads]
        for entrant in contest.entrants
        for member in entrant.members
    }
