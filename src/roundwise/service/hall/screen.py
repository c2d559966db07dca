"""The announcements and round clocks of the hall. They are no part of the event's record."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace

from pydantic import TypeAdapter

from roundwise.journal.checks import check_between, one_line
from roundwise.model.errors import Refused
from roundwise.model.group import GroupId
from roundwise.model.text import say, say_count
from roundwise.service.clock import now
from roundwise.service.events.stored_event import StoredEvent
from roundwise.service.hall.sharing import editing
from roundwise.store.shares import Share, change_share

_MOST_ANNOUNCEMENTS = 10
_LONGEST_ROUND = 24 * 60


@dataclass(frozen=True, slots=True)
class RoundClock:
    round: int
    started: str
    """An ISO 8601 time in UTC."""
    minutes: int | None = None
    """With a length it counts down, and without one up."""


@dataclass(frozen=True, slots=True)
class Hall:
    announcements: tuple[str, ...] = ()
    clocks: Mapping[GroupId, RoundClock] = field(default_factory=dict)

    def clock(self, group: GroupId, number: int) -> RoundClock | None:
        clock = self.clocks.get(group)
        return clock if clock and clock.round == number else None


_JSON = TypeAdapter(Hall)


def hall_of(share: Share) -> Hall:
    return _JSON.validate_json(share.hall)


def announce(stored: StoredEvent, text: str) -> None:
    line = one_line(text, say("The announcement"), required=True)

    def added(hall: Hall) -> Hall:
        lines = tuple(dict.fromkeys((line, *hall.announcements)))
        if len(lines) > _MOST_ANNOUNCEMENTS:
            raise Refused(
                say_count(
                    "There is room for {n}. Take one down.",
                    "There is room for {n}. Take one down.",
                    _MOST_ANNOUNCEMENTS,
                )
            )
        return replace(hall, announcements=lines)

    _change(stored, added)


def take_down(stored: StoredEvent, text: str) -> None:
    def removed(hall: Hall) -> Hall:
        return replace(
            hall, announcements=tuple(each for each in hall.announcements if each != text)
        )

    _change(stored, removed)


def start_clocks(stored: StoredEvent, rounds: Mapping[GroupId, int], minutes: int | None) -> None:
    check_between(minutes, 1, _LONGEST_ROUND, say("The length of the round"))
    moment = now()
    started = {group: RoundClock(number, moment, minutes) for group, number in rounds.items()}
    _change(stored, lambda hall: replace(hall, clocks={**hall.clocks, **started}))


def stop_clocks(stored: StoredEvent, groups: Iterable[GroupId]) -> None:
    def stopped(hall: Hall) -> Hall:
        return replace(
            hall, clocks={key: hall.clocks[key] for key in hall.clocks.keys() - set(groups)}
        )

    _change(stored, stopped)


def _change(stored: StoredEvent, change: Callable[[Hall], Hall]) -> None:
    with editing(stored) as (connection, share):
        change_share(connection, stored.id, hall=_JSON.dump_json(change(hall_of(share))).decode())
