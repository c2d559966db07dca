"""Round times that move, and rounds that no longer fit between them."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from roundwise.journal.consequences.comparison import Comparison
from roundwise.journal.consequences.consequence import Consequence, Kind
from roundwise.model.contest import Contest
from roundwise.model.text import listed, say_count
from roundwise.model.time_control import read_time_control
from roundwise.planning.clocks import game_minutes


def times(both: Comparison) -> Iterator[Consequence]:
    old, new = both.old, both.new
    # The groups of a phase share their times.
    if not new.phase.starts or new.group.id != new.phase.groups[0].id:
        return
    was, now = old.phase.starts, new.phase.starts
    if old.event.details != new.event.details and (
        moved := sorted(number for number in now if was.get(number, now[number]) != now[number])
    ):
        text = say_count(
            "The start of round {rounds} moves with the event.",
            "The starts of rounds {rounds} move with the event.",
            len(moved),
            id="consequence.starts-move",
            rounds=listed(moved),
        )
        yield both.found(Kind.TIMES, text, asks=False)
    if (old.section.settings, was, old.rules.match) == (new.section.settings, now, new.rules.match):
        return
    if late := sorted(_overrunning(new) - _overrunning(old)):
        text = say_count(
            "Round {rounds} can last {minutes} minutes, past the start of the next.",
            "Rounds {rounds} can each last {minutes} minutes, past the start of the next.",
            len(late),
            id="consequence.overrun",
            rounds=listed(late),
            minutes=_minutes(new),
        )
        yield both.found(Kind.TIMES, text)


def _minutes(contest: Contest) -> int:
    control, form = read_time_control(contest.section.settings.time_control), contest.rules.form
    return game_minutes(control, contest.sport) * form.games // form.boards if control else 0


def _overrunning(contest: Contest) -> set[int]:
    """Of the rounds that are not yet over."""
    length = timedelta(minutes=_minutes(contest))
    over = {each.number for each in contest.rounds if not each.unfinished}
    starts = {number: _moment(contest.start_of(number)) for number in contest.phase.starts}
    return {
        number
        for number, start in starts.items()
        if start and (following := starts.get(number + 1)) and start < following < start + length
    } - over


def _moment(start: str) -> datetime | None:
    """Times without a day are taken to be on the same one."""
    try:
        return datetime.strptime(start if "-" in start else f"2000-01-01 {start}", "%Y-%m-%d %H:%M")
    except ValueError:
        return None
