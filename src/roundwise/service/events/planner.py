"""The chances of a plan, worked out a little at a time, and the event that it becomes."""

from dataclasses import replace
from datetime import date, timedelta
from functools import lru_cache
from string import ascii_uppercase
from threading import Lock

from roundwise.journal.changes import execute
from roundwise.journal.settings.setup import AddSection, SetStarts, new_event
from roundwise.model.errors import Refused
from roundwise.model.event import Details, Event, Tables
from roundwise.model.text import say
from roundwise.planning.clocks import has_clocks
from roundwise.planning.plan import Plan
from roundwise.planning.rounds import Kind, kind_of
from roundwise.planning.timetable import Sitting, on_the_clock
from roundwise.ratings.registry import rating_policy
from roundwise.service.events.installation import new_seed
from roundwise.simulation.sole_winner import ENOUGH, Tally, Trial, with_boards
from roundwise.sports.preset import Preset
from roundwise.sports.presets import PRESETS, preset_for

_SLICE_SECONDS = 0.7
_MOST_SECONDS = 20
_ONE_AT_A_TIME = Lock()

_tally = lru_cache(maxsize=64)(Tally)


def simulate_more(trial: Trial) -> tuple[Tally, bool]:
    """The tally after one more slice of time, and whether it is complete."""
    tally = _tally(trial)
    if not _complete(tally) and _ONE_AT_A_TIME.acquire(timeout=_SLICE_SECONDS):
        try:
            tally.play(_SLICE_SECONDS)
        finally:
            _ONE_AT_A_TIME.release()
    return tally, _complete(tally)


def _complete(tally: Tally) -> bool:
    return tally.events >= ENOUGH or tally.seconds >= _MOST_SECONDS


def day_of(sitting: Sitting, first_day: date, days_apart: int) -> date:
    return first_day + timedelta(days=sitting.day * days_apart + sitting.start // (24 * 60))


def planned_event(plan: Plan, name: str, first_day: date, days_apart: int) -> Event:
    outline, preset = plan.outline, plan.outline.preset
    if preset.later and outline.sections[1:]:
        raise Refused(say("A cup starts with one section. Add the others in its settings."))
    minutes = int(plan.control.main)
    settings = replace(
        preset.settings,
        sport=rating_policy(plan.sport).classed(plan.sport, plan.control),
        time_control=outline.time_control if has_clocks(plan.sport) else f"{minutes} min",
        tables=Tables(count=outline.places or 0),
    )
    if settings.forfeit_minutes:
        settings = replace(settings, forfeit_minutes=min(settings.forfeit_minutes, max(minutes, 1)))
    rules = with_boards(preset.rules, plan.boards_a_match)
    if not plan.kind.sets_its_rounds:
        rules = replace(rules, rounds=plan.rounds)
    first, *others = (
        replace(settings, name=str(say("Section {letter}", letter=letter)))
        for letter in ascii_uppercase[: len(outline.sections)]
    )
    last_day = day_of(plan.running_order[-1].sitting, first_day, days_apart)
    details = Details(
        name or str(preset.title), first_day=first_day.isoformat(), last_day=last_day.isoformat()
    )
    preset = replace(preset, settings=first if others else settings, rules=rules)
    event = new_event(preset, details, new_seed())
    # Each section's tables follow on from those of the one before.
    table = 1
    for entrants, each in zip(outline.sections, others, strict=False):
        table += (entrants + 1) // 2
        event = execute(
            event, AddSection(replace(each, tables=replace(each.tables, first=table)), rules)
        )
    for section in event.sections:
        for index, phase in enumerate(section.phases):
            starts = {
                each.number: f"{day_of(each.sitting, first_day, days_apart)} "
                + on_the_clock(each.sitting.start)
                for each in plan.running_order
                if each.phase == index
            }
            event = execute(event, SetStarts(phase.id, starts))
    return event


def round_robin_preset(plan: Plan) -> Preset | None:
    """The preset in which everybody meets everybody in the same sport, if there is one."""
    for each in map(preset_for, PRESETS):
        same = each.settings.sport.name, each.rules.form.line_ups
        alike = same == (plan.sport.name, plan.outline.preset.rules.form.line_ups)
        if (
            alike
            and kind_of(each.rules) is Kind.ALL_PLAY_ALL
            and "group_size" not in each.rules.options
        ):
            return each
    return None
