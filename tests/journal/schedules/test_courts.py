from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from roundwise.journal.players.attendance import Withdraw
from roundwise.journal.results.follow_up import CatchUp
from roundwise.journal.results.recording import RecordResult
from roundwise.journal.rounds.by_hand import GiveBye, MoveToTable
from roundwise.journal.rounds.publishing import StartRound
from roundwise.journal.schedules.courts import SetCourts
from roundwise.journal.schedules.draws import DrawGroups
from roundwise.journal.schedules.phases import AddPhase
from roundwise.journal.settings.setup import SetSettings
from roundwise.model.consistency import check_consistent
from roundwise.model.contest import contests
from roundwise.model.errors import Refused
from roundwise.model.event import Tables
from roundwise.model.results import DOUBLE_FORFEIT, DRAWN, FIRST_WINS, SECOND_WINS, Bye
from roundwise.pairing.schedules.courts import Queue
from roundwise.service.rounds.next_step import Step, next_step
from roundwise.sports.notations import notation_for
from tests.support.draws import Cup
from tests.support.presets import event_of


def on_courts(preset, entrants, courts):
    cup = Cup(preset, entrants)
    cup.run(SetCourts(cup.group, courts))
    return cup.begin()


def playing(cup):
    return {each.table: sorted(cup.sides(each)) for each in cup.open_matches() if each.table}


def test_a_result_gives_its_court_to_the_next_match_and_undo_takes_it_back():
    cup = on_courts("chess-knockout", 8, 2)
    assert playing(cup) == {1: [1, 8], 2: [4, 5]}
    version = cup.enter(4, 5, "1-0")
    assert playing(cup) == {1: [1, 8], 2: [2, 7]}
    cup.undo(version)
    assert playing(cup) == {1: [1, 8], 2: [4, 5]}


def test_a_bracket_flows_on_while_a_slow_match_is_still_being_played():
    cup = on_courts("chess-knockout", 8, 2)
    for one, other in ((4, 5), (2, 7), (3, 6)):
        cup.enter(one, other, "1-0")
    assert playing(cup) == {1: [1, 8], 2: [2, 3]}


def test_a_match_whose_side_is_still_playing_lets_the_next_go_ahead():
    cup = on_courts("chess-round-robin", 6, 2)
    cup.enter(2, 5, "1-0")
    cup.enter(3, 4, "1-0")
    # Round 2 is 6-4, 5-3 and 1-2, and 1 is still playing 6.
    assert playing(cup) == {1: [1, 6], 2: [3, 5]}


def test_groups_take_turns():
    assert playing(on_courts("chess-quads", 12, 3)) == {1: [1, 4], 2: [5, 8], 3: [9, 12]}


def test_a_padel_cup_is_played_to_its_end_on_four_courts():
    cup = Cup("padel-cup", 12)
    won = notation_for(cup.contest.sport).read("6-4 3-6 [10-8]")
    cup.play_until(
        result=lambda match: won if min(cup.sides(match)) == cup.sides(match)[0] else won.mirrored
    )
    assert {match.table for match in cup.every_match()} == {1, 2, 3, 4}
    assert (len(cup.every_match()), cup.places()[1]) == (3 * 6 + 5, 1)


def test_a_play_off_stays_on_its_court():
    cup = on_courts("chess-knockout", 4, 1)
    cup.enter(1, 4, "½-½")
    assert playing(cup) == {1: [1, 4]}


def test_a_cleared_result_sends_its_match_back_to_the_queue():
    cup = on_courts("chess-knockout", 4, 1)
    cup.enter(1, 4, "1-0")
    cup.enter(1, 4, "", game=0)
    assert playing(cup) == {1: [2, 3]}


def test_the_number_of_courts_can_change_in_the_middle_of_a_swiss_round():
    cup = Cup("chess-club", 10).begin()
    for count, tables in ((2, [1, 2]), (3, [1, 2, 3]), (0, [1, 2, 3, 4, 5])):
        cup.run(SetCourts(cup.group, count))
        assert sorted(playing(cup)) == tables


@pytest.mark.parametrize("preset", ["chess-double-elimination", "chess-quads", "chess-club"])
@settings(max_examples=6, deadline=None, derandomize=True)
@given(entrants=st.integers(8, 13), courts=st.integers(1, 4), seed=st.integers())
def test_courts_stay_full_and_undo_stays_exact_whatever_happens(preset, entrants, courts, seed):
    chance, cup = Random(seed), Cup(preset, entrants)
    if preset != "chess-double-elimination":
        cup.run(AddPhase(cup.section, "knockout", 2))
    cup.run(SetCourts(cup.group, courts))
    for _ in range(40):
        before, version = cup.begin().event.sections, None
        with suppress(Refused):
            version = _something_happens(cup, chance)
        if version and chance.random() < 0.3:
            redo = cup.undo(version)
            assert cup.event.sections == before
            cup.undo(redo)
        check_consistent(cup.event)
        queue = Queue(cup.contest.section)
        assert len({each.match.table for each in queue.playing}) == len(queue.playing) <= courts
        assert len(queue.busy) == 2 * len(queue.playing)
        assert all(not CatchUp(x.group.id).decide(cup.event).facts for x in contests(cup.event))
        if next_step(cup.contest).step in (Step.FINISHED, Step.CHOOSE_QUALIFIERS):
            break


def _something_happens(cup, chance):
    luck, results = chance.random(), [FIRST_WINS, SECOND_WINS] * 4 + [DRAWN, DOUBLE_FORFEIT]
    if luck < 0.03 and cup.contest.rules.system != "dutch":
        leaving = chance.choice(cup.contest.entrants).id
        return cup.run(Withdraw(cup.group, leaving, len(cup.contest.rounds)))
    called = [each for each in cup.open_matches() if each.table]
    if luck < 0.2 or not called:
        match, result = chance.choice(cup.every_match()), chance.choice([*results, None, None])
        return cup.run(RecordResult(match.id, result, match.games[0].result, 0, True, True))
    match = chance.choice(called)
    index = [game.result for game in match.games].index(None)
    return cup.run(RecordResult(match.id, chance.choice(results), game=index, confirmed=True))


def with_courts(journal, count):
    settings = replace(journal.contest.section.settings, tables=Tables(count=count))
    journal.run(SetSettings(journal.section, settings))
    return journal


def courts_in_use(journal):
    return sorted(each.match.table for each in Queue(journal.contest.section).playing)


def test_fewer_courts_in_the_settings_send_matches_to_the_queue():
    journal = event_of("football-swiss")
    journal.publish()
    assert courts_in_use(with_courts(journal, 2)) == [1, 2]


def test_a_court_that_a_bye_frees_goes_to_the_next_match():
    journal = with_courts(event_of("football-swiss"), 2)
    playing = journal.matches(journal.publish())[0]
    journal.run(GiveBye(journal.group, 1, playing.sides[0], Bye.ABSENT, confirmed=True))
    assert courts_in_use(journal) == [1, 2]


def test_a_match_changes_courts_with_one_of_another_group():
    journal = event_of("padel-cup")
    journal.run(DrawGroups(journal.group, 4))
    journal.run(StartRound(journal.group, 1))
    playing = Queue(journal.contest.section).playing
    other = next(each for each in playing if each.group != playing[0].group)
    journal.run(MoveToTable(playing[0].match.id, other.match.table))
    assert courts_in_use(journal) == [1, 2, 3, 4]
