"""What a public route is given, and who may use one."""

import gzip
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, TypeVar

from fastapi import Depends, Request, Response
from fastapi.responses import HTMLResponse
from starlette.concurrency import run_in_threadpool

from roundwise import __version__
from roundwise.service.desk import Desk
from roundwise.service.office import Office
from roundwise.service.sharing import open_shared, shared_event, stamp
from roundwise.service.throttle import throttle
from roundwise.store.shares import Share
from roundwise.web.page import Page
from roundwise.web.permissions import Permission
from roundwise.web.public.edition import Edition
from roundwise.web.public.frame import Links, View, render
from roundwise.web.public.shelf import Shelf

PUBLIC = "/p/{code}"
"""The prefix of every route that takes a ``PublicPage``."""

T = TypeVar("T")


def public_path(share: Share, path: str = "") -> str:
    return f"/p/{share.code}/{path}"


def one_for_the_app(request: Request, kind: Callable[[Office], T]) -> T:
    state, name = request.app.state, kind.__name__
    if not hasattr(state, name):
        setattr(state, name, kind(state.office))
    made: T = getattr(state, name)
    return made


@dataclass
class PublicPage(Page):
    share: Share

    @property
    def link(self) -> Links:
        return Links(public_path(self.share), live=True)

    @cached_property
    def edition(self) -> Edition:
        return one_for_the_app(self.request, Shelf).edition(self.share)

    def desk(self, by: str = "") -> Desk:
        """The whole event, to run a command in the name of ``by``. Never give it to a template."""
        return open_shared(self.office, self.share, by)

    def throttle(self, key: str, most: int, seconds: int) -> None:
        throttle(self.office.database, f"{self.share.event} {key}", most, seconds)

    async def show(self, path: str, view: Callable[[Edition], View]) -> Response:
        """Render a page once a version. ``path`` names all that it depends on besides the event.

        The ETag has two halves. While the first holds, nothing has happened at all. The second
        spares a phone the download when what happened did not touch its page.
        """
        version = f"{__version__}-{stamp(self.share)}"
        held = self.request.headers.get("if-none-match", "")
        held_version, _, held_digest = held.removeprefix("W/").strip('"').partition("_")
        if held_version == version:
            return Response(status_code=304, headers={"ETag": held})
        shelf = one_for_the_app(self.request, Shelf)
        page = shelf.ready(self.share, path) or await run_in_threadpool(
            shelf.page, self.share, path, lambda each: render(each, self.link, path, view(each))
        )
        headers = {"ETag": f'W/"{version}_{page.digest}"', "Vary": "Accept-Encoding"}
        if held_digest == page.digest:
            return Response(status_code=304, headers=headers)
        if "gzip" in self.request.headers.get("accept-encoding", ""):
            return HTMLResponse(page.zipped, headers=headers | {"Content-Encoding": "gzip"})
        return HTMLResponse(gzip.decompress(page.zipped), headers=headers)

    def show_once(self, path: str, view: View, status: int = 200) -> Response:
        """For a page that differs from one request to the next."""
        return HTMLResponse(render(self.edition, self.link, path, view), status)


class Shared(Permission):
    """Anybody, as long as the event is shared."""

    def admit(self, page: Page) -> PublicPage:
        request = page.request
        share = shared_event(page.office.database, request.path_params["code"])
        return PublicPage(request, page.office, page.visitor, page.form, share)


Public = Annotated[PublicPage, Depends(Shared())]
