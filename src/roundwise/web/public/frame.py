"""The frame of the public pages: their tabs, their links and how one is rendered."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

from roundwise.model.contest import Contest
from roundwise.model.text import Text
from roundwise.sports.team_words import speaking_of_teams
from roundwise.web.frame.rendering import templates
from roundwise.web.public.snapshot import Snapshot


class View(NamedTuple):
    """A page that is ready to be rendered."""

    template: str
    contest: Contest
    values: Mapping[str, Any] = {}


@dataclass(frozen=True, slots=True)
class PublicTab:
    """A module in ``web/pages`` lists these as ``PUBLIC_TABS``."""

    name: str
    label: Text
    order: int
    view: Callable[[Snapshot, Contest], View] | None = None
    """Served at ``GROUP/name`` and put into the static site. Without one, the tab leads to
    ``name``, a route of the module's own, and the static site leaves it out."""
    when: Callable[[Contest], bool] = field(default=lambda contest: True)

    def path(self, contest: Contest) -> str:
        return f"{contest.group.id}/{self.name}" if self.view else self.name


@cache
def _all_tabs() -> list[PublicTab]:
    from roundwise.web.app import page_modules  # Its modules import this one.

    tabs = (tab for module in page_modules() for tab in getattr(module, "PUBLIC_TABS", ()))
    return sorted(tabs, key=lambda tab: tab.order)


def public_tabs(contest: Contest, live: bool = True) -> list[PublicTab]:
    return [tab for tab in _all_tabs() if (live or tab.view) and tab.when(contest)]


@dataclass(frozen=True, slots=True)
class Links:
    """The way from one page to the others, in the app or among the files of a static site."""

    root: str
    live: bool

    @classmethod
    def among_files(cls, path: str) -> "Links":
        return cls("../" * path.count("/"), live=False)

    @property
    def ending(self) -> str:
        return "" if self.live else ".html"

    def __call__(self, path: str = "") -> str:
        return f"{self.root}{path or ('' if self.live else 'index')}{self.ending}"


def render(snapshot: Snapshot, links: Links, path: str, view: View) -> str:
    """A template gets the public copy, and neither the request nor the stored event."""
    shared = {
        "snapshot": snapshot,
        "event": snapshot.event,
        "contest": view.contest,
        "tabs": public_tabs(view.contest, links.live),
        "link": links,
        "path": path,
        "notice": None,
    }
    with speaking_of_teams(view.contest.enters):
        return templates.get_template(view.template).render({**shared, **view.values})
