"""A birth date decides prizes and a junior's K, and is itself kept out of the journal."""

from dataclasses import replace

import pytest

from roundwise.formats.journal_json import as_line
from roundwise.journal.players.roster import Entry, UpdatePlayers
from roundwise.journal.settings.setup import SetDetails, SetRules
from roundwise.journal.standings.prizes import SetPrizes
from roundwise.model.event import Details
from roundwise.model.people import Personal
from tests.support.app import club_event
from tests.support.journal import Journal
from tests.support.prizes import fund_of
from tests.support.sentences import ids


def played(prizes=""):
    """Two adults and their one game. The winner comes first."""
    journal = Journal(club_event(2, "chess-fide"))
    journal.run(SetDetails(Details("Open", first_day="2026-04-11")))
    journal.run(SetRules(journal.contest.phase.id, replace(journal.contest.rules, rounds=1)))
    if prizes:
        journal.run(SetPrizes(journal.section, fund_of(prizes)))
    (match,) = journal.play().matches(1)
    return journal, *(journal.contest.members(who)[0] for who in match.sides)


def born(person, day):
    return UpdatePlayers((Entry(person, Personal(day)),))


def told(change):
    return [str(each.text) for each in change.consequences]


def test_a_prize_by_age_that_changes_hands_is_named_and_the_date_is_not(site):
    journal, winner, loser = played("Under 14: +1")
    stored = site.stored(site.add(journal.event))
    won = stored.run(born(loser, "2014-03-04"))
    assert f"{loser.name} wins the prize “Under 14”." in told(won)
    foreseen, change = (do(born(winner, "2015-06-07")) for do in (stored.preview, stored.run))
    moved = f"The prize “Under 14” goes to {winner.name} instead of {loser.name}."
    assert moved in told(foreseen) == told(change)
    assert "2015" not in as_line(replace(change, at=""))
    back = f"The prize “Under 14” goes to {loser.name} instead of {winner.name}."
    assert back in told(stored.undo(change.version))


# FIDE's Rating Regulations, 8.3.3: K is 40 until the end of the year of the 18th birthday.
@pytest.mark.parametrize(("day", "junior"), [("2008-01-01", True), ("2007-12-31", False)])
def test_a_juniors_k_is_told_in_the_store_and_in_memory(site, day, junior):
    journal, winner, _ = played()
    stored = site.stored(site.add(journal.event))
    for command in (born(winner, day), SetDetails(Details("Open", first_day="2027-04-11"))):
        journal.run(command)
        for change in (journal.changes[-1], stored.run(command)):
            said = ids([each.text for each in change.consequences])
            assert ("consequence.rated-by-age" in said) is junior
