"""The public pages as files in a zip, for any web space."""

import io
from collections.abc import Iterator
from zipfile import ZIP_DEFLATED, ZipFile

from roundwise.model.event import Event
from roundwise.web.public import views
from roundwise.web.public.edition import Edition
from roundwise.web.public.frame import Links, View, public_tabs, render
from roundwise.web.rendering import STATIC, stylesheet

_ASSETS = ("icon.svg", "js/theme.js", "js/find.js")


def static_site(event: Event) -> bytes:
    edition, data = Edition(event), io.BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED) as files:
        for path, view in _pages(edition):
            page = render(edition, Links.among_files(path), path, view)
            files.writestr(f"{path or 'index'}.html", page)
        files.writestr("style.css", stylesheet()[0])
        for asset in _ASSETS:
            files.writestr(asset.rpartition("/")[2], (STATIC / asset).read_bytes())
    return data.getvalue()


def _pages(edition: Edition) -> Iterator[tuple[str, View]]:
    yield "", views.index_view(edition)
    for contest in edition.contests:
        for tab in public_tabs(contest, live=False):
            if tab.view:
                yield tab.path(contest), tab.view(edition, contest)
        for number in range(1, len(contest.rounds) + 1):
            yield (
                f"{contest.group.id}/pairings/{number}",
                views.pairings_view(edition, contest, number),
            )
    for entrant in dict.fromkeys(each for contest in edition.contests for each in contest.sheets):
        yield f"players/{entrant}", views.player_view(edition, entrant)
        yield f"arithmetic/{entrant}", views.arithmetic_view(edition, entrant)
