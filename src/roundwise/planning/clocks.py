"""A time control in words, its classes, and how long a game under it takes."""

from collections.abc import Iterator
from fractions import Fraction
from math import ceil

from roundwise.model.sport import Sides, Sport
from roundwise.model.text import Text, say, say_count, show_decimal
from roundwise.model.time_control import Bonus, Stage, TimeControl
from roundwise.ratings.registry import rating_policy

_USCHESS = {
    "blitz": say("Blitz"),
    "quick": say("Quick"),
    "dual": say("Dual: regular and quick"),
    "regular": say("Regular"),
}
_UNRATABLE = say("Cannot be rated")


def has_clocks(sport: Sport) -> bool:
    """Each side has a time of its own. Otherwise the time is that of a whole match."""
    return sport.sides is Sides.COLOURS


def by_adjusted_time(control: TimeControl, sport: Sport) -> bool:
    return control.has_overtime or rating_policy(sport).by_adjusted_time


def game_minutes(control: TimeControl, sport: Sport) -> int:
    """An estimate: with a bonus for each move, a game has no upper limit."""
    if not has_clocks(sport):
        return ceil(control.main)
    return ceil(2 * time_each(control, sport))


def time_each(control: TimeControl, sport: Sport) -> Fraction:
    return control.adjusted if by_adjusted_time(control, sport) else control.minutes_for(60)


def longest_like(control: TimeControl, sport: Sport, minutes: int) -> str:
    """A control of one stage with the same bonus that takes so many minutes each, if any does."""
    main, seconds = int(minutes - time_each(control, sport) + control.main), control.seconds
    if main < 1:
        return f"{minutes}+0" if minutes > 0 else ""
    return {
        Bonus.UNSTATED: f"{main} min",
        Bonus.INCREMENT: f"{main}+{seconds}",
        Bonus.DELAY: f"G/{main};d{seconds}",
        Bonus.BYO_YOMI: f"{main} min + {control.count}x{seconds} s",
        Bonus.CANADIAN: f"{main} min + {control.count} moves in {seconds} s",
    }[control.bonus]


def in_words(control: TimeControl, sport: Sport) -> Text:
    if not has_clocks(sport):
        return say("{time} a match", time=_minutes(control.main))
    if len({stage.seconds for stage in control.stages}) > 1:
        return _in_turn([_with_bonus(_stage(each), control, each) for each in control.stages])
    main = _in_turn(list(map(_stage, control.stages)))
    if len(control.stages) == 1:
        main = say("{time} each", time=_minutes(control.main))
    return _with_bonus(main, control, control.stages[0])


def _minutes(minutes: Fraction) -> Text:
    return say_count("{time} minute", "{time} minutes", minutes, time=show_decimal(minutes, 2))


def _stage(stage: Stage) -> Text:
    if stage.moves is None:
        return say("{time} for the rest", time=_minutes(stage.minutes))
    return say("{n} moves in {time}", n=stage.moves, time=_minutes(stage.minutes))


def _in_turn(parts: list[Text]) -> Text:
    first, *later = parts
    return say("{first}, then {later}", first=first, later=_in_turn(later)) if later else first


def _with_bonus(main: Text, control: TimeControl, stage: Stage) -> Text:
    if not stage.seconds:
        return main
    time = say_count("{n} second", "{n} seconds", stage.seconds)
    if control.bonus is Bonus.BYO_YOMI:
        return say("{main}, then {n} × {time} of byo-yomi", main=main, n=control.count, time=time)
    if control.bonus is Bonus.CANADIAN:
        time = time if stage.seconds % 60 else _minutes(Fraction(stage.seconds, 60))
        return say("{main}, then every {n} stones in {time}", main=main, n=control.count, time=time)
    if control.bonus is Bonus.DELAY:
        return say("{main}, with a delay of {time} a move", main=main, time=time)
    return say("{main}, with {time} added a move", main=main, time=time)


def classes(control: TimeControl, sport: Sport) -> Iterator[tuple[Text, Text]]:
    """Each federation that might rate the games, with its class."""
    if not has_clocks(sport):
        return
    if by_adjusted_time(control, sport):
        letter, time = control.egf_class(), show_decimal(control.adjusted, 1)
        rated = say("Class {letter}, at {time} minutes adjusted", letter=letter, time=time)
        yield say("EGF"), rated if letter else _UNRATABLE
        return
    yield say("FIDE"), _fide(control)
    yield say("US Chess"), _USCHESS.get(control.uschess_class(), _UNRATABLE)


def _fide(control: TimeControl) -> Text:
    kind, time = control.fide_class(), control.minutes_for(60)
    if kind != "standard":
        return {"blitz": say("Blitz"), "rapid": say("Rapid")}.get(kind, _UNRATABLE)
    if (control.stages[0].moves or 30) < 30:
        return say("Cannot be rated: the first stage needs at least 30 moves")
    if time >= 120:
        return say("Standard")
    return say("Standard, if both players are under {n}", n=1800 if time < 90 else 2400)
