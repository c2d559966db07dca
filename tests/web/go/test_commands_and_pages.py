"""The bar, super-groups and a game's own handicap, through the journal and the pages."""

import pytest

from roundwise.journal.command import NeedsConfirmation
from roundwise.journal.rounds.by_hand import SwapColours
from roundwise.journal.rounds.go import SetBar, SetHandicap, SetHeadStarts
from roundwise.model.errors import InvalidInput, Refused
from roundwise.standings.running import running_scores
from tests.support.app import club_event
from tests.support.go import go_event, real
from tests.support.journal import Journal


def test_an_even_game_that_is_given_stones_puts_the_weaker_player_on_black():
    journal = Journal(go_event("5k 4k", sport={"handicap_cap": "0"}).event)
    journal.publish()
    (before,) = journal.matches(1)
    if before.sides[0] == 2:
        journal.run(SwapColours(before.id, confirmed=True))
    journal.run(SetHandicap(journal.matches(1)[0].id, 3))
    (after,) = journal.matches(1)
    assert (after.sides, after.games[0].white, after.games[0].handicap) == ((2, 1), 0, 3)


def test_the_handicap_of_a_finished_game_changes_only_after_a_warning():
    journal = Journal(go_event("9k 4k").event).play()
    (match,) = journal.matches(1)
    with pytest.raises(NeedsConfirmation):
        journal.run(SetHandicap(match.id, 2))
    with pytest.raises(InvalidInput):
        journal.run(SetHandicap(match.id, 10, confirmed=True))
    journal.run(SetHandicap(match.id, 2, confirmed=True))
    assert journal.matches(1)[0].games[0].result == match.games[0].result


def test_chess_has_no_handicap():
    journal = Journal(club_event(2))
    journal.publish()
    with pytest.raises(Refused):
        journal.run(SetHandicap(journal.matches(1)[0].id, 2))


def test_the_bar_and_a_super_group_set_the_starting_scores():
    journal = Journal(go_event("5d 3d 1d 2k").event)
    phase = journal.contest.phase.id
    with pytest.raises(InvalidInput, match="floor cannot be above"):
        journal.run(SetBar(phase, "5k", "1k"))
    journal.run(SetBar(phase, "3d", "1k"))
    journal.run(SetHeadStarts(journal.section, {1: 1}))
    assert running_scores(journal.contest, 1).scores == {1: 33, 2: 32, 3: 30, 4: 29}
    journal.play()
    with pytest.raises(NeedsConfirmation):
        journal.run(SetHeadStarts(journal.section, {1: 0}))


def test_the_mcmahon_page_sets_a_super_group(site, client):
    url = site.add(go_event("3d 2d 2d 1d 1k 5k").event)
    assert "the top group holds 4" in client.get(f"{url}mcmahon").text
    client.post(f"{url}mcmahon/head-start", data={"entrant": ["1", "2"], "points": "2"})
    assert [each.head_start for each in site.stored(url).contest().entrants] == [2, 2, 0, 0, 0, 0]
    assert client.get(f"{site.add(club_event())}mcmahon").status_code == 404


@pytest.mark.parametrize("name", ["balma-2019.xml", "juvisy-2019.h9"])
def test_every_page_of_an_imported_event_opens(name, site, client):
    url = site.add(real(name).event)
    paths = ("mcmahon", "standings", "crosstable", "settings", "files", "rounds/2/groups")
    for path in (*paths, "rounds/2/why?player=1", "rounds/2/why?player=1&versus=4"):
        assert client.get(url + path).status_code == 200, path
    assert "stones, komi 0.5" in client.get(f"{url}rounds/2").text
