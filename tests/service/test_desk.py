from concurrent.futures import ThreadPoolExecutor

import pytest

from roundwise.journal.entries import AddPlayers, Entry
from roundwise.journal.results import RecordResult
from roundwise.journal.rounds import PairRound, PublishRound
from roundwise.model.people import Person, Personal
from roundwise.model.results import DRAWN, FIRST_WINS, SECOND_WINS
from roundwise.service.explanations import AsPaired
from tests.support.app import Site, club_event
from tests.support.journal import Journal


@pytest.fixture
def site(any_site):
    return any_site


def test_arbiters_on_different_boards_never_collide_and_a_restart_keeps_it_all(site):
    journal = Journal(club_event(24))
    matches = journal.matches(journal.publish())
    url = site.add(journal.event)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda match: site.desk(url).run(RecordResult(match.id, DRAWN)), matches))
    restarted = Site(site.folder, site.database_url).desk(url)
    assert restarted.event == site.desk(url).event
    assert not restarted.contest().round(1).unfinished


def test_personal_data_stays_out_of_the_journal(site):
    desk = site.desk(site.add(club_event(0)))
    private = Personal("2015-03-04", "mum@example.org")
    change = desk.run(AddPlayers(desk.contest().section.id, (Entry(Person(0, "Kid"), private),)))
    assert "example.org" not in repr(change)
    assert desk.event.personal == {}
    assert list(desk.with_personal().personal.values()) == [private]


def test_a_large_field_is_paired_in_another_process_with_the_same_result(site):
    event = club_event(120)
    desk, journal = site.desk(site.add(event)), Journal(event)
    desk.run(PairRound(journal.group, 1))
    journal.run(PairRound(journal.group, 1))
    assert desk.contest().round(1) == journal.contest.round(1)
    with pytest.raises(Exception, match="must be published first"):
        desk.run(PairRound(journal.group, 3))


def test_a_round_is_explained_as_it_was_paired_and_a_later_correction_is_told(site):
    journal = Journal(club_event()).play()
    url = site.add(journal.event)
    desk, match = site.desk(url), journal.matches(1)[0]
    desk.run(PairRound(journal.group, 2))
    desk.run(PublishRound(journal.group, 2))
    desk.run(RecordResult(match.id, SECOND_WINS, FIRST_WINS))
    desk = Site(site.folder, site.database_url).desk(url)
    paired = AsPaired.of(desk, desk.contest(), 2)
    assert paired.then.points_before(match.sides[0], 2) == 1
    (told,) = map(str, paired.changes_since())
    assert "was 1–0" in told
    assert "now 0–1" in told
