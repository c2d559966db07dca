"""A public page before it is rendered, and its links to the others."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from roundwise.model.contest import Contest


class View(NamedTuple):
    """A page that is ready to be rendered."""

    template: str
    contest: Contest
    values: Mapping[str, Any] = {}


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
