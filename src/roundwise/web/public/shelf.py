"""The latest edition of each shared event, with the pages rendered from it so far."""

import gzip
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, field
from hashlib import blake2s
from threading import Lock
from typing import NamedTuple

from roundwise.service.hall import hall_of
from roundwise.service.office import Office
from roundwise.service.sharing import open_shared, share_of, stamp
from roundwise.store.shares import Share
from roundwise.web.public.edition import Edition

_EVENTS_KEPT = 16


class Rendered(NamedTuple):
    zipped: bytes
    digest: str

    @classmethod
    def of(cls, html: str) -> "Rendered":
        data = html.encode()
        return cls(gzip.compress(data, 4), blake2s(data, digest_size=8).hexdigest())


@dataclass(frozen=True)
class _Issue:
    stamp: str
    edition: Edition
    pages: dict[str, Rendered] = field(default_factory=dict)


@dataclass
class _Place:
    issue: _Issue | None = None
    turn: Lock = field(default_factory=Lock)
    """Phones that ask at once wait for the first, and then find the page made."""


class Shelf:
    def __init__(self, office: Office) -> None:
        self._office = office
        self._places: OrderedDict[str, _Place] = OrderedDict()
        self._lock = Lock()

    def ready(self, share: Share, key: str) -> Rendered | None:
        """Never waits and never renders."""
        place = self._places.get(share.event)
        issue = place.issue if place else None
        return issue.pages.get(key) if issue and issue.stamp == stamp(share) else None

    def page(self, share: Share, key: str, make: Callable[[Edition], str]) -> Rendered:
        place = self._place(share)
        with place.turn:
            issue = self._issue(place, share)
            if key not in issue.pages:
                issue.pages[key] = Rendered.of(make(issue.edition))
            return issue.pages[key]

    def edition(self, share: Share) -> Edition:
        place = self._place(share)
        with place.turn:
            return self._issue(place, share).edition

    def _place(self, share: Share) -> _Place:
        with self._lock:
            place = self._places.setdefault(share.event, _Place())
            self._places.move_to_end(share.event)
            if len(self._places) > _EVENTS_KEPT:
                self._places.popitem(last=False)
        return place

    def _issue(self, place: _Place, share: Share) -> _Issue:
        old = place.issue
        if old and old.stamp == stamp(share):
            return old
        # The request may have waited its turn for longer than its version was the latest.
        desk = open_shared(self._office, share)
        latest = share_of(desk)._replace(version=desk.event.version)
        if old is None or old.stamp != stamp(latest):
            edition = Edition(desk.event, hall_of(latest), old.edition if old else None)
            old = place.issue = _Issue(stamp(latest), edition)
        return old
