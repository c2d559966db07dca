"""The public pages as files in a zip, for any web space."""

import io
from collections.abc import Iterator
from zipfile import ZIP_DEFLATED, ZipFile

from roundwise.model.event import Event
from roundwise.web.frame.rendering import WEB, stylesheet
from roundwise.web.public import views
from roundwise.web.public.frame import Links, View
from roundwise.web.public.site import public_tabs, render
from roundwise.web.public.snapshot import Snapshot

_ASSETS = ("frame/icon.svg", "frame/theme.js", "public/find.js")


def static_site(event: Event) -> bytes:
    snapshot, data = Snapshot(event), io.BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED) as files:
        for path, view in _pages(snapshot):
            page = render(snapshot, Links.among_files(path), path, view)
            files.writestr(f"{path or 'index'}.html", page)
        files.writestr("style.css", stylesheet()[0])
        for asset in _ASSETS:
            files.writestr(asset.rpartition("/")[2], (WEB / asset).read_bytes())
    return data.getvalue()


def _pages(snapshot: Snapshot) -> Iterator[tuple[str, View]]:
    yield "", views.index_view(snapshot)
    for contest in snapshot.contests:
        for tab in public_tabs(contest, live=False):
            if tab.view:
                yield tab.path(contest), tab.view(snapshot, contest)
        for number in range(1, len(contest.rounds) + 1):
            yield (
                f"{contest.group.id}/pairings/{number}",
                views.pairings_view(snapshot, contest, number),
            )
    for entrant in dict.fromkeys(each for contest in snapshot.contests for each in contest.cards):
        yield f"players/{entrant}", views.player_view(snapshot, entrant)
        yield f"arithmetic/{entrant}", views.arithmetic_view(snapshot, entrant)
