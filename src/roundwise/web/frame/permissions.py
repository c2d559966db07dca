"""Every route declares who may use it, by taking one of these as its ``page`` argument."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request, Response
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import FormData

from roundwise.model.limits import MAX_FILE_BYTES, MAX_RATING_LIST_BYTES
from roundwise.service.accounts.access import Role
from roundwise.service.accounts.tokens import identify
from roundwise.service.events.installation import Installation, Listing
from roundwise.web.frame.fields import Fields
from roundwise.web.frame.page import EventPage, Page, for_api
from roundwise.web.server.guard import bounded_body

EVENT = "/events/{event}/{group:int}"
"""The prefix of every route that takes an ``EventPage``."""

_ACCESS_COOKIE = "roundwise-access"
_TOKENS_KEPT = 8
"""A browser may hold several links, and cookies are shared by all ports of a host."""
_COOKIE_SECONDS = 180 * 24 * 3600
_MOST_FIELDS = 50_000
_STRANGER_BYTES = 1024**2
_ORGANISER_BYTES = MAX_RATING_LIST_BYTES + _STRANGER_BYTES
_FORM_TYPES = ("application/x-www-form-urlencoded", "multipart/form-data")


def presented_tokens(request: Request) -> list[str]:
    return [token for token in request.cookies.get(_ACCESS_COOKIE, "").split(".") if token][
        :_TOKENS_KEPT
    ]


def _bearer_token(request: Request) -> list[str]:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return [token.strip()] if scheme.lower() == "bearer" else []


def remember_token(request: Request, response: Response, token: str) -> None:
    tokens = list(dict.fromkeys([token, *presented_tokens(request)]))[:_TOKENS_KEPT]
    response.set_cookie(
        _ACCESS_COOKIE,
        ".".join(tokens),
        max_age=_COOKIE_SECONDS,
        httponly=True,
        samesite="lax",
        secure=request.url.scheme == "https",
    )


class Permission:
    """Lets anybody in. A subclass narrows that in ``admit``, which runs before a form is read."""

    asks = False
    """A page asks before it saves a change that has consequences."""

    async def __call__(self, request: Request) -> Page:
        page = await run_in_threadpool(self._page, request)
        if request.headers.get("content-type", "").startswith(_FORM_TYPES) and not for_api(request):
            trusted = page.visitor.organises
            bounded = bounded_body(request, _ORGANISER_BYTES if trusted else _STRANGER_BYTES)
            form = await bounded.form(max_fields=_MOST_FIELDS, max_part_size=2 * MAX_FILE_BYTES)
            page.form = Fields(form)
        if self.asks and isinstance(page, EventPage) and not for_api(request):
            page.stored.consent = page.consent
        request.state.page = page
        return page

    def _page(self, request: Request) -> Page:
        installation: Installation = request.app.state.installation
        bearer = _bearer_token(request)
        visitor = identify(installation, bearer or presented_tokens(request), program=bool(bearer))
        return self.admit(Page(request, installation, visitor, Fields(FormData())))

    def admit(self, page: Page) -> Page:
        return page


class _Organiser(Permission):
    def admit(self, page: Page) -> Page:
        page.visitor.require_organiser()
        return page


class InEvent(Permission):
    def __init__(self, role: Role) -> None:
        self.role = role
        # Results are typed without a dialog, and an assistant decides nothing else.
        self.asks = role is not Role.ASSISTANT

    def admit(self, page: Page) -> Page:
        path = page.request.path_params
        stored = page.installation.open(page.visitor, path["event"], self.role)
        group = stored.contest(path.get("group")).group.id
        return EventPage(page.request, page.installation, page.visitor, page.form, stored, group)


@dataclass
class UnopenedPage(Page):
    listed: Listing


class _Unopened(InEvent):
    """For what must work when an event's journal cannot be read."""

    def admit(self, page: Page) -> UnopenedPage:
        event = page.request.path_params["event"]
        listed = page.installation.listing(page.visitor, event, self.role)
        return UnopenedPage(page.request, page.installation, page.visitor, page.form, listed)


Anyone = Annotated[Page, Depends(Permission())]
Organiser = Annotated[Page, Depends(_Organiser())]
Assistant = Annotated[EventPage, Depends(InEvent(Role.ASSISTANT))]
Arbiter = Annotated[EventPage, Depends(InEvent(Role.ARBITER))]
Owner = Annotated[EventPage, Depends(InEvent(Role.OWNER))]
AssistantUnopened = Annotated[UnopenedPage, Depends(_Unopened(Role.ASSISTANT))]
ArbiterUnopened = Annotated[UnopenedPage, Depends(_Unopened(Role.ARBITER))]
OwnerUnopened = Annotated[UnopenedPage, Depends(_Unopened(Role.OWNER))]
