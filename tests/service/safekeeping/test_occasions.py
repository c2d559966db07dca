from dataclasses import replace
from random import Random

import pytest

from roundwise.journal.changes import execute
from roundwise.journal.results.recording import RecordResult
from roundwise.journal.settings.setup import SetDetails
from roundwise.model.contest import contests
from roundwise.model.results import FIRST_WINS, SECOND_WINS
from roundwise.service.safekeeping.occasions import Occasion, occasion_of
from roundwise.sports.presets import PRESETS
from tests.support.app import club_event
from tests.support.open_day import OpenDay
from tests.support.random_commands import entered, onward
from tests.support.sharing import publish_round


@pytest.mark.parametrize("preset", PRESETS)
def test_every_round_of_every_system_has_a_backup_and_so_has_the_last_result(preset):
    chance = Random(5)
    event, found, changes = entered(preset, 16 if preset == "chess-fide" else 8, chance), [], 0
    while commands := onward(event, chance):
        for command in commands:
            before, event = event, execute(event, command)
            found.append(occasion_of(before, event))
            changes += 1
    rounds = [each.number for contest in contests(event) for each in contest.rounds]
    assert {each.before_round for each in found if each} == {*rounds, None}
    assert found[-1].at_the_end
    assert sum(map(bool, found)) <= 2 * len(rounds) + 1 < changes


def test_a_correction_is_backed_up_only_once_the_event_is_over(site):
    stored = site.stored(site.add(club_event(2, "chess-round-robin")))
    for result in (FIRST_WINS, SECOND_WINS):
        stored.contest().rounds or publish_round(stored)
        (match,) = stored.contest().round(1).matches.values()
        stored.run(RecordResult(match.id, result, replacing=match.games[0].result, confirmed=True))
    end, start = Occasion("Open", at_the_end=True), Occasion("Open", 1)
    assert [x.occasion for x in site.installation.backups_of(stored.id)] == [end, end, start]


def test_a_backup_is_named_with_its_event_and_section_in_a_way_that_any_disk_takes(site):
    day = OpenDay(site)
    names = [each.path.name[23:] for each in site.installation.backups_of(day.id)]
    assert names == [f"Spring Open - {x} - before round 1.roundwise" for x in ("Minor", "Open")]
    hostile = '../A/B: "x" - <y>? #1 100% ' + "棋" * 150
    day.stored.run(SetDetails(replace(day.stored.event.details, name=hostile)))
    day.stored.back_up()
    latest = site.installation.backups_of(day.id)[0]
    assert latest.path.name[23:] == "A B x y 1 100 " + "棋" * 11 + " - by hand.roundwise"
    assert latest.occasion == Occasion()


def test_a_backup_of_the_first_release_is_still_listed(site):
    stored = site.stored(site.add(club_event(2)))
    stored.back_up()
    (made,) = site.installation.backups_of(stored.id)
    made.path.rename(made.path.with_name("20260102-190000-000000 before round 4.roundwise"))
    assert site.installation.backups_of(stored.id)[0].occasion == Occasion("", 4)
