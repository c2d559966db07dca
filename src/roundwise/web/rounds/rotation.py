"""The courts and the length of an event with changing partners, set beside its rounds."""

from dataclasses import replace

from fastapi import APIRouter, Response

from roundwise.journal.changes import Together
from roundwise.journal.checks import MAX_TABLE, check_between
from roundwise.journal.settings.setup import SetRules, SetSettings
from roundwise.model.text import say
from roundwise.pairing.americano.system import full_rotation
from roundwise.web.frame.permissions import EVENT, Arbiter
from roundwise.web.frame.rendering import templates
from roundwise.web.rounds.round_page import round_url

router = APIRouter(prefix=EVENT + "/rounds/{number:int}")
templates.globals["full_rotation"] = full_rotation


@router.post("/rotation")
def rotation(page: Arbiter, number: int) -> Response:
    contest, courts = page.contest, page.form.optional_number("courts") or 0
    check_between(courts, 0, MAX_TABLE, say("The number of courts"))
    old = contest.section.settings
    commands = (
        SetSettings(contest.section.id, replace(old, tables=replace(old.tables, count=courts))),
        SetRules(contest.phase.id, replace(contest.rules, rounds=page.form.number("rounds"))),
    )
    return page.run(Together(say("Set the courts and rounds."), commands), round_url(page, number))
