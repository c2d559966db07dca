"""Fitting rounds into the hours booked. All times are in minutes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import ceil


@dataclass(frozen=True, slots=True)
class Sitting:
    """When a round is played."""

    day: int
    """Counts from 0."""
    start: int
    end: int
    pause: int
    """The changeover or break until the day's next round; 0 after its last."""
    rest: bool
    """The pause holds the day's break."""


@dataclass(frozen=True, slots=True)
class Timetable:
    game: int
    changeover: int
    window: int
    """Of one day, from the start of its first round, with the break."""
    days: int = 1
    rest: int = 0
    """One break a day, halfway through and on top of the changeover."""

    @property
    def turns_a_day(self) -> int:
        """A turn is one game on every board or court."""
        return max(0, (self.window - self.rest + self.changeover) // (self.game + self.changeover))

    def rounds_that_fit(self, turns: Sequence[int]) -> int:
        """Of rounds that take so many turns each, and then of more like the last."""
        done = 0
        for _ in range(self.days):
            totals = accumulate(turns[done:])
            whole = sum(total <= self.turns_a_day for total in totals)
            spare = self.turns_a_day - sum(turns[done : done + whole])
            done += whole + (spare // turns[-1] if done + whole >= len(turns) else 0)
        return done

    def longest_game(self, turns: Sequence[int]) -> int:
        busiest = max(map(sum, self._by_day(turns)))
        return max(0, (self.window - self.rest - (busiest - 1) * self.changeover) // busiest)

    def sittings(self, turns: Sequence[int], start: int) -> Iterator[Sitting]:
        for day, rounds in enumerate(self._by_day(turns)):
            clock = start
            for number, count in enumerate(rounds, 1):
                end = clock + count * (self.game + self.changeover) - self.changeover
                rest = self.rest if number == len(rounds) // 2 else 0
                pause = self.changeover + rest if number < len(rounds) else 0
                yield Sitting(day, clock, end, pause, rest > 0)
                clock = end + pause

    def _by_day(self, turns: Sequence[int]) -> Iterator[Sequence[int]]:
        """As evenly as they go, the earlier days taking the odd ones."""
        done = 0
        for left in range(min(self.days, len(turns)), 0, -1):
            count = ceil((len(turns) - done) / left)
            yield turns[done : done + count]
            done += count


def on_the_clock(minutes: int) -> str:
    """
    >>> on_the_clock(935), on_the_clock(1445)
    ('15:35', '00:05')
    """
    return f"{minutes // 60 % 24:02}:{minutes % 60:02}"


def read_clock_time(text: str) -> int:
    """Minutes from ``19:30``. Raises ``ValueError`` for anything else."""
    hours, _, minutes = text.strip().replace(".", ":").partition(":")
    if not (0 <= int(hours) < 24 and 0 <= int(minutes or 0) < 60):
        raise ValueError(text)
    return 60 * int(hours) + int(minutes or 0)
