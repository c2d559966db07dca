from concurrent.futures import ThreadPoolExecutor

import pytest

from roundwise.journal.players.roster import AddPlayers, Entry
from roundwise.journal.results.recording import RecordResult
from roundwise.journal.rounds.pairing import PairRound
from roundwise.journal.rounds.publishing import PublishRound
from roundwise.model.people import Person, Personal
from roundwise.model.results import DRAWN, FIRST_WINS, SECOND_WINS
from roundwise.service.rounds.explanations import AsPaired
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
        list(pool.map(lambda match: site.stored(url).run(RecordResult(match.id, DRAWN)), matches))
    restarted = Site(site.folder, site.database_url).stored(url)
    assert restarted.event == site.stored(url).event
    assert not restarted.contest().round(1).unfinished


def test_personal_data_stays_out_of_the_journal(site):
    stored = site.stored(site.add(club_event(0)))
    private = Personal("2015-03-04", "mum@example.org")
    change = stored.run(
        AddPlayers(stored.contest().section.id, (Entry(Person(0, "Kid"), private),))
    )
    assert "example.org" not in repr(change)
    assert stored.event.personal == {}
    assert list(stored.with_personal().personal.values()) == [private]


def test_a_large_field_is_paired_in_another_process_with_the_same_result(site):
    event = club_event(120)
    stored, journal = site.stored(site.add(event)), Journal(event)
    stored.run(PairRound(journal.group, 1))
    journal.run(PairRound(journal.group, 1))
    assert stored.contest().round(1) == journal.contest.round(1)
    with pytest.raises(Exception, match="must be published first"):
        stored.run(PairRound(journal.group, 3))


def test_a_round_is_explained_as_it_was_paired_and_a_later_correction_is_told(site):
    journal = Journal(club_event()).play()
    url = site.add(journal.event)
    stored, match = site.stored(url), journal.matches(1)[0]
    stored.run(PairRound(journal.group, 2))
    stored.run(PublishRound(journal.group, 2))
    stored.run(RecordResult(match.id, SECOND_WINS, FIRST_WINS))
    stored = Site(site.folder, site.database_url).stored(url)
    paired = AsPaired.of(stored, stored.contest(), 2)
    assert paired.then.points_before(match.sides[0], 2) == 1
    (told,) = map(str, paired.changes_since())
    assert "was 1–0" in told
    assert "now 0–1" in told
