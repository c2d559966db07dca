"""What a route is given: the visitor, the event, the submitted fields, and ways to answer."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote, unquote, urlencode

from fastapi import Request, Response
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse

from roundwise.journal.changes import Change
from roundwise.journal.command import Command
from roundwise.model.contest import Contest, contest_of, contests
from roundwise.model.event import Event
from roundwise.model.group import GroupId
from roundwise.model.text import Text, joined, say
from roundwise.service.accounts.access import Visitor
from roundwise.service.events.consent import Choice, Consent, Offer, Question, Way
from roundwise.service.events.installation import Installation
from roundwise.service.events.stored_event import StoredEvent
from roundwise.web.frame.fields import Fields
from roundwise.web.frame.rendering import templates
from roundwise.web.frame.tabs import Tab

API = "/api/"

_NOTICE_COOKIE = "roundwise-notice"
_UNDOABLE = ("/events/", "/club-lists/")
_NOTICE_LENGTH = 300
"""Percent-encoded, that many letters of any script still fit in a cookie."""


def for_api(request: Request) -> bool:
    return request.url.path.startswith(API)


def from_script(request: Request) -> bool:
    """Our own scripts ask for JSON, and show errors and questions in place."""
    return for_api(request) or request.headers.get("accept", "").startswith("application/json")


def event_url(stored: StoredEvent, path: str = "", group: GroupId | None = None) -> str:
    return f"/events/{stored.id}/{group or stored.contest().group.id}/{path}"


@dataclass
class Page:
    request: Request
    installation: Installation
    visitor: Visitor
    form: Fields

    @property
    def query(self) -> Fields:
        return Fields(self.request.query_params)

    @property
    def address(self) -> str:
        return self.request.client.host if self.request.client else ""

    @property
    def confirmed(self) -> bool:
        """The arbiter has accepted the warnings of a ``NeedsConfirmation``."""
        return self.form.flag("confirmed")

    @property
    def consent(self) -> Consent:
        return Consent.read(
            self.confirmed, self.form.text("asked") if "asked" in self.form else None
        )

    def offer_instead(self, label: Text, url: str) -> None:
        """Should this request end in a question, posting to ``url`` is the obvious way out."""
        self.request.state.instead = {"label": str(label), "url": url}

    def render(self, template: str, status: int = 200, /, **values: Any) -> HTMLResponse:
        # A refresh in the background must not use up a notice meant for the next page.
        notice = None if "x-refresh" in self.request.headers else self._notice()
        values = self.shared_values() | {"notice": notice} | values
        response = HTMLResponse(templates.get_template(template).render(values), status)
        if notice:
            response.delete_cookie(_NOTICE_COOKIE)
        return response

    def shared_values(self) -> dict[str, Any]:
        return {"page": self}

    def redirect(self, url: str, notice: Text | None = None, undo: str = "") -> Response:
        response: Response = (
            JSONResponse({"location": url})
            if from_script(self.request)
            else RedirectResponse(url, 303)
        )
        if notice:
            packed = quote(json.dumps([str(notice)[:_NOTICE_LENGTH], undo], ensure_ascii=False), "")
            response.set_cookie(_NOTICE_COOKIE, packed, max_age=30, httponly=True)
        return response

    def download(self, data: bytes, name: str, media_type: str, inline: bool = False) -> Response:
        safe = re.sub(r'[\x00-\x1f\x7f"\\/:*?<>|]+', " ", name).strip()
        plain = re.sub(r"[^A-Za-z0-9._ -]", "_", safe)
        how = "inline" if inline else "attachment"
        header = f"{how}; filename=\"{plain}\"; filename*=UTF-8''{quote(safe, '')}"
        return Response(data, media_type=media_type, headers={"Content-Disposition": header})

    def _notice(self) -> dict[str, str] | None:
        try:
            text, undo = map(str, json.loads(unquote(self.request.cookies[_NOTICE_COOKIE])))
        except (KeyError, ValueError, TypeError):
            return None
        return {"text": text, "undo": undo if undo.startswith(_UNDOABLE) else ""}


@dataclass
class EventPage(Page):
    stored: StoredEvent
    group: GroupId

    @property
    def event(self) -> Event:
        return self.stored.event

    @property
    def contest(self) -> Contest:
        return self.stored.contest(self.group)

    def contest_with_personal(self) -> Contest:
        """With birth dates and contacts. Never hand this to a public view."""
        return contest_of(self.stored.with_personal(), self.group)

    def url(self, path: str = "", *, group: GroupId | None = None, **query: object) -> str:
        url = event_url(self.stored, path, group or self.group)
        given = {name: value for name, value in query.items() if value is not None}
        return f"{url}?{urlencode(given)}" if given else url

    def run(self, command: Command, then: str, unchanged: Text | None = None) -> Response:
        """Carry out a command and go to the URL ``then``, which tells of it and offers Undo."""
        return self.done(self.stored.run(command), then, unchanged)

    def run_one_of(self, question: Text, ways: Mapping[str, Way], then: str) -> Response:
        """As ``run``, once the arbiter has chosen. A bare confirmation takes the first way."""
        key = self.consent.way or next(iter(ways))
        if self.confirmed and key in ways:
            with suppress(Question):
                return self.run(ways[key].command.confirming(), then)
            question = joined(" ", [say("Something has changed meanwhile."), question])
        offers = self.offers(ways)
        if not offers:
            return self.redirect(then)
        raise Choice(question, offers)

    def offers(self, ways: Mapping[str, Way]) -> list[Offer]:
        changes = {key: self.stored.preview(way.command.confirming()) for key, way in ways.items()}
        return [Offer.of(key, ways[key], change) for key, change in changes.items() if change]

    def done(self, change: Change | None, then: str, unchanged: Text | None = None) -> Response:
        if change is None:
            return self.redirect(then, unchanged)
        return self.redirect(then, change.summary, self.url(f"history/{change.version}/undo"))

    def shared_values(self) -> dict[str, Any]:
        contest = self.contest
        tabs: list[Tab] = [tab for tab in self.request.app.state.tabs if tab.when(contest)]
        here = self.request.url.path.removeprefix(self.url()).split("/")[0]
        return super().shared_values() | {
            "event": self.event,
            "contest": contest,
            "contests": list(contests(self.event)),
            "tabs": tabs,
            "here": here,
        }
