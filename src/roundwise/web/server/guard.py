"""Checks that every request passes before it reaches a route."""

from collections.abc import Collection
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from roundwise.model.errors import InvalidInput
from roundwise.model.text import Text, say

_SAFE_METHODS = ("GET", "HEAD", "OPTIONS")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


class Guard:
    """Refuses unknown host names and forms sent from other sites, and adds safe headers."""

    def __init__(self, app: ASGIApp, hosts: Collection[str], public_url: str = "") -> None:
        self.app = app
        self.public = urlsplit(public_url.lower())
        self.hosts = {"localhost", *(host.lower() for host in hosts), self.public.hostname}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        self._undo_proxy(scope)
        objection = self._objection(scope["method"], Headers(scope=scope))
        app = PlainTextResponse(str(objection), 403) if objection else self.app
        await app(scope, receive, send_with_headers)

    def _undo_proxy(self, scope: Scope) -> None:
        """Give a proxied request the scheme and host that its browser used."""
        headers = MutableHeaders(scope=scope)
        proxied = "x-forwarded-for" in headers or headers.get("host") == self.public.netloc
        if self.public.netloc and proxied:
            scope["scheme"], headers["host"] = self.public.scheme, self.public.netloc

    def _objection(self, method: str, headers: Headers) -> Text | None:
        host = headers.get("host", "").lower()
        source = headers.get("origin") or headers.get("referer")
        try:
            known = self._known(urlsplit(f"//{host}").hostname or "")
            same_site = urlsplit(source).netloc.lower() == host if source else False
        except ValueError:
            known = same_site = False
        if not known:
            return say("Roundwise does not answer to this host name.")
        # A browser names the sending page on every form. A client that sends neither that nor a
        # cookie has no visitor's standing to borrow.
        if method not in _SAFE_METHODS and not same_site and (source or "cookie" in headers):
            return say("This form was not sent from a Roundwise page (see its Origin header).")
        return None

    def _known(self, name: str) -> bool:
        # DNS rebinding needs a name, so a bare address is always safe.
        try:
            ip_address(name)
        except ValueError:
            return name in self.hosts
        return True


def bounded_body(request: Request, most: int) -> Request:
    """The same request, refusing to read beyond ``most`` bytes whatever its headers claim."""
    seen = 0

    async def receive() -> Message:
        nonlocal seen
        message = await request.receive()
        seen += len(message.get("body", b""))
        if seen > most:
            raise InvalidInput(say("This is more than the limit of {n} MB.", n=most // 1024**2))
        return message

    return Request(request.scope, receive)
