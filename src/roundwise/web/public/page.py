"""What a public route is given, and who may use one."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

from fastapi import Depends, Response
from fastapi.responses import HTMLResponse

from roundwise.service.accounts.throttle import throttle
from roundwise.service.events.stored_event import StoredEvent
from roundwise.service.hall.sharing import Share, open_shared, shared_event
from roundwise.web.frame.page import Page
from roundwise.web.frame.permissions import Permission
from roundwise.web.public.answering import answer, one_for_the_app
from roundwise.web.public.cache import PageCache
from roundwise.web.public.frame import Links, View
from roundwise.web.public.site import render
from roundwise.web.public.snapshot import Snapshot

PUBLIC = "/p/{code}"
"""The prefix of every route that takes a ``PublicPage``."""


def public_path(share: Share, path: str = "") -> str:
    return f"/p/{share.code}/{path}"


@dataclass
class PublicPage(Page):
    share: Share

    @property
    def link(self) -> Links:
        return Links(public_path(self.share), live=True)

    @cached_property
    def snapshot(self) -> Snapshot:
        return one_for_the_app(self.request, PageCache).snapshot(self.share)

    def stored(self, by: str = "") -> StoredEvent:
        """The whole event, to run a command in the name of ``by``. Never give it to a template."""
        return open_shared(self.installation, self.share, by)

    def throttle(self, key: str, most: int, seconds: int) -> None:
        throttle(self.installation, f"{self.share.event} {key}", most, seconds)

    async def show(
        self, path: str, view: Callable[[Snapshot], View], own: bool = False
    ) -> Response:
        """Render a page once a version. ``path`` names all that it depends on besides the event.

        Polls call ``view`` again without passing the route's permission, except that the event
        must be shared. A visitor's ``own`` page is never behind when they open it, even in a
        busy hall.
        """

        def make(snapshot: Snapshot) -> str:
            return render(snapshot, self.link, path, view(snapshot))

        page_cache = one_for_the_app(self.request, PageCache)
        return await answer(self.request, page_cache, self.share, path, make, own)

    def show_once(self, path: str, view: View, status: int = 200) -> Response:
        """For a page that differs from one request to the next."""
        return HTMLResponse(render(self.snapshot, self.link, path, view), status)


class Shared(Permission):
    """Anybody, as long as the event is shared."""

    def admit(self, page: Page) -> PublicPage:
        request = page.request
        share = shared_event(page.installation, request.path_params["code"])
        return PublicPage(request, page.installation, page.visitor, page.form, share)


Public = Annotated[PublicPage, Depends(Shared())]
