"""Assemble the web app."""

import mimetypes
from collections.abc import Collection, Iterator
from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType

from fastapi import FastAPI, Request, Response
from fastapi.responses import PlainTextResponse
from fastapi.staticfiles import StaticFiles

from roundwise.service.office import Office
from roundwise.web import api, pages
from roundwise.web.guard import Guard
from roundwise.web.problems import handle_problems
from roundwise.web.public.answering import Polls
from roundwise.web.rendering import STATIC, stylesheet
from roundwise.web.tabs import Tab

# Some Windows registries call .js plain text, and browsers then refuse the modules.
mimetypes.add_type("text/javascript", ".js")


def page_modules() -> Iterator[ModuleType]:
    for module in iter_modules(pages.__path__):
        yield import_module(f"{pages.__name__}.{module.name}")


def create_app(
    office: Office, hosts: Collection[str] = (), *, hosted: bool = False, public_url: str = ""
) -> FastAPI:
    """``hosts`` are the names to answer to, besides localhost and bare addresses.

    It is ``hosted`` when it was started for a network, and not on a laptop's loopback address.
    """
    app = FastAPI(title="Roundwise", docs_url=None, redoc_url=None, openapi_url=None)
    app.state.office = office
    app.state.hosted = hosted
    app.state.public_url = public_url
    app.state.everywhere = not set(hosts).isdisjoint(("0.0.0.0", "::"))
    app.add_route("/healthz", _health)
    app.add_route("/style.css", _style)
    app.mount("/static", StaticFiles(directory=STATIC))
    tabs: list[Tab] = []
    for module in page_modules():
        if hasattr(module, "router"):
            app.include_router(module.router, include_in_schema=False)
        tabs += getattr(module, "TABS", ())
    for router in api.ROUTERS:
        app.include_router(router)
    app.state.tabs = sorted(tabs, key=lambda tab: tab.order)
    handle_problems(app)
    app.add_middleware(Polls)
    app.add_middleware(Guard, hosts=hosts, public_url=public_url)
    return app


async def _health(request: Request) -> Response:
    return PlainTextResponse("ok")


async def _style(request: Request) -> Response:
    headers = {"Cache-Control": "max-age=31536000, immutable"}
    return Response(stylesheet()[0], media_type="text/css", headers=headers)
