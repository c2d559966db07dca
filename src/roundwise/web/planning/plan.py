"""The planner: from the players, the hours and a time control to an event."""

import re
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from fastapi import APIRouter, Response
from starlette.datastructures import QueryParams

from roundwise.model.enters import enters_under
from roundwise.model.text import Text, say, verbatim
from roundwise.planning import advice, clocks
from roundwise.planning.plan import Outline, Plan, UnclearOutline
from roundwise.planning.rounds import Kind, kind_of
from roundwise.planning.timetable import on_the_clock, read_clock_time
from roundwise.service.events.planner import (
    day_of,
    planned_event,
    round_robin_preset,
    simulate_more,
)
from roundwise.simulation.sole_winner import basis, trial_for
from roundwise.sports.presets import preset_families, preset_for
from roundwise.web.frame.fields import Fields, InvalidField
from roundwise.web.frame.page import event_url
from roundwise.web.frame.permissions import Organiser

router = APIRouter(prefix="/plan")

_FIELD_OF = {"sections": "players", "minutes": "hours"}
_HOURS = re.compile(r"(\d{1,2}(?:[.,]\d{1,2})?)(?: ?[:h] ?([0-5]\d)?)?", re.ASCII)
_YEARS = range(1900, 3000)


class _Dated(NamedTuple):
    plan: Plan
    first_day: date
    days_apart: int


@router.get("")
def show(page: Organiser) -> Response:
    fields = _with_defaults(page.query)
    preset = preset_for(fields.text("preset"))
    try:
        outcome = {"problem": None, **_worked_out(_read(fields))}
    except InvalidField as problem:
        outcome = {"problem": problem}
    return page.render(
        "planning/plan.html",
        fields=fields,
        preset=preset,
        families=preset_families(),
        timed=clocks.has_clocks(preset.settings.sport),
        kind=kind_of(preset.rules),
        enters=enters_under(preset.settings.sport, preset.rules),
        **outcome,
    )


@router.get("/chances")
def chances(page: Organiser) -> Response:
    """Asked for again and again by the page, until the sample is complete."""
    plan = _read(_with_defaults(page.query)).plan
    trial = trial_for(plan)
    if isinstance(trial, Text):
        return page.render(
            "planning/chances.html", plan=plan, chances=[], notes=[trial], complete=True
        )
    tally, complete = simulate_more(trial)
    return page.render(
        "planning/chances.html",
        plan=plan,
        chances=tally.chances(),
        notes=basis(tally),
        complete=complete,
    )


@router.post("")
def make(page: Organiser) -> Response:
    plan, first_day, days_apart = _read(_with_defaults(page.form))
    event = planned_event(plan, page.form.text("name"), first_day, days_apart)
    stored = page.installation.create(page.visitor, event)
    notice = say("The plan is now an event. Its announcement is under More.")
    return page.redirect(event_url(stored, "players"), notice)


def _with_defaults(given: Fields) -> Fields:
    preset = preset_for(given.text("preset", "chess-club"))
    timed, rules = clocks.has_clocks(preset.settings.sport), preset.rules
    weekly = kind_of(rules) is Kind.OPEN_ENDED and timed
    defaults = {
        "preset": preset.key,
        "players": "16",
        "hours": "3",
        "time_control": preset.settings.time_control or ("30 min + 3x20 s" if timed else "20"),
        "day": date.today().isoformat(),
        "start": "10:00",
        "days": str(rules.rounds if weekly else 1),
        "days_apart": "7" if weekly else "1",
        "places": str(preset.settings.tables.count or ""),
        "boards": str(rules.form.games),
    }
    return Fields(QueryParams(defaults | dict(given.items())))


def _read(fields: Fields) -> _Dated:
    preset = preset_for(fields.text("preset"))
    on_boards = preset.rules.form.line_ups
    outline = Outline(
        preset,
        fields.numbers("players"),
        fields.text("time_control"),
        _minutes(fields.text("hours")),
        fields.optional_number("rounds"),
        _start(fields.text("start")),
        fields.number("days"),
        fields.optional_number("changeover"),
        fields.optional_number("rest") or 0,
        fields.optional_number("places"),
        fields.optional_number("boards") if on_boards else None,
    )
    if not outline.sections:
        raise InvalidField("players", say("Say how many you expect."))
    try:
        plan = Plan(outline)
    except UnclearOutline as error:
        raise InvalidField(_FIELD_OF.get(error.part, error.part), error.reason) from None
    return _Dated(plan, _day(fields.text("day")), 7 if fields.text("days_apart") == "7" else 1)


def _minutes(hours: str) -> int:
    found = _HOURS.fullmatch(hours)
    minutes = int(60 * Fraction(found[1].replace(",", "."))) + int(found[2] or 0) if found else 0
    if not 0 < minutes <= 24 * 60:
        raise InvalidField("hours", say("Give the hours of one day, such as 3 or 2:30."))
    return minutes


def _start(text: str) -> int:
    try:
        return read_clock_time(text)
    except ValueError:
        raise InvalidField("start", say("Give the start as a time, such as 19:30.")) from None


def _day(text: str) -> date:
    try:
        if (day := date.fromisoformat(text)).year in _YEARS:
            return day
    except ValueError:
        pass
    raise InvalidField("day", say("Give the first day as a date, such as 2027-03-06."))


def _worked_out(dated: _Dated) -> dict[str, object]:
    plan = dated.plan
    days = (day_of(each.sitting, dated.first_day, dated.days_apart) for each in plan.running_order)
    return {
        "plan": plan,
        "days": list(map(verbatim, days)),
        "on_the_clock": on_the_clock,
        "in_words": clocks.in_words(plan.control, plan.sport),
        "classes": list(clocks.classes(plan.control, plan.sport)),
        "warnings": advice.warnings(plan),
        "assumptions": list(advice.assumptions(plan)),
        "round_robin": round_robin_preset(plan) if advice.suggests_round_robin(plan) else None,
    }
