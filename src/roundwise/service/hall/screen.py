"""The announcements and round clocks of the hall. They are no part of the event's history."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from roundwise.journal.checks import check_between, one_line
from roundwise.model.errors import Refused
from roundwise.model.group import GroupId
from roundwise.model.text import say, say_count
from roundwise.service.clock import now
from roundwise.service.events.stored_event import StoredEvent
from roundwise.service.hall.sharing import editing
from roundwise.store.halls import Hall as Hall
from roundwise.store.halls import RoundClock as RoundClock
from roundwise.store.halls import decode_hall, set_hall
from roundwise.store.shares import Share

_MOST_ANNOUNCEMENTS = 10
_LONGEST_ROUND = 24 * 60


def hall_of(share: Share) -> Hall:
    return decode_hall(share.event, share.hall)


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
        set_hall(connection, stored.id, change(hall_of(share)))
