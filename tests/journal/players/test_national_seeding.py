"""A national rating seeds whoever has no FIDE rating, and never passes for one."""

from dataclasses import replace

import pytest

from roundwise.formats.registry import read_event, writer_for
from roundwise.journal.changes import execute
from roundwise.journal.players.numbering import DrawNumbers
from roundwise.journal.players.roster import AddPlayers, Entry
from roundwise.journal.players.teams import AddTeams, Squad
from roundwise.journal.rounds.pairing import PairRound
from roundwise.journal.rounds.publishing import PublishRound
from roundwise.journal.settings.setup import SetSettings, new_event
from roundwise.model.contest import contest_of
from roundwise.model.event import Details
from roundwise.model.people import Person
from roundwise.model.public import public_contest
from roundwise.ratings.section import pool_of, rater
from roundwise.reports.printable import Order
from roundwise.reports.registry import printable_for
from roundwise.sports.presets import PRESETS
from roundwise.views.entrants import entrant_view
from tests.support.sentences import ids

MARKED = "1900\N{NO-BREAK SPACE}N"
PEOPLE = (
    Person(0, "Ana"),
    Person(0, "Bo", ratings={"national": 1500}),
    Person(0, "Cy", ratings={"national": 1900}),
    Person(0, "Di", 1700, ratings={"national": 2000}),
)


def entered(preset="chess-fide", federation="GER"):
    event = new_event(PRESETS[preset], Details("Open", federation=federation), seed=1)
    return execute(event, AddPlayers(1, tuple(map(Entry, PEOPLE))))


def order(event):
    return " ".join(map(event.name_of, event.sections[0].by_number))


def with_options(event, **options):
    settings = event.sections[0].settings
    sport = replace(settings.sport, options=options)
    return execute(event, SetSettings(1, replace(settings, sport=sport)))


def test_every_preset_rated_by_fide_falls_back():
    sports = [each.settings.sport for each in PRESETS.values()]
    assert all(each.seeds_by_national == (each.rating == "fide") for each in sports)
    assert order(entered()) == "Cy Di Bo Ana"


def test_without_the_setting_they_are_unrated_and_turning_it_on_renumbers():
    older = with_options(entered())
    assert order(older) == "Di Ana Bo Cy"
    assert order(with_options(older, seed_by_national="yes")) == "Cy Di Bo Ana"


def test_numbers_drawn_by_lot_stay():
    drawn = execute(entered(), DrawNumbers(1))
    assert order(with_options(drawn)) == order(drawn)


def test_a_team_is_seeded_by_the_mean_with_national_ratings():
    event = new_event(PRESETS["chess-team-swiss"], Details("Teams"), seed=1)
    squads = Squad("Ash", (Entry(PEOPLE[3]),)), Squad("Oak", tuple(map(Entry, PEOPLE[2:])))
    contest = contest_of(execute(event, AddTeams(1, squads)))
    shown = [entrant_view(contest, each.id) for each in contest.entrants]
    assert [(x.name, x.strength.split()) for x in shown] == [
        ("Oak", ["1800", "N"]),
        ("Ash", ["1700"]),
    ]


def test_the_public_sees_which_rating_seeded_and_no_other():
    contest = public_contest(contest_of(entered()))
    shown = [entrant_view(contest, each.id).strength for each in contest.entrants]
    assert shown[:2] == [MARKED, "1700"]
    assert not contest.members(contest.entrants[1].id)[0].ratings


@pytest.mark.parametrize("key", ["players", "pairings"])
def test_the_sheets_mark_it_and_say_what_the_mark_means(key):
    contest = contest_of(execute(entered(), PairRound(3, 1), PublishRound(3, 1, True)))
    table, note = printable_for(contest, key).document(contest, Order(1)).blocks
    assert repr(MARKED) in repr(table)
    assert "seeding.national" in ids(note.text)


def test_fide_still_takes_them_as_unrated():
    contest = contest_of(entered())
    fide = rater(pool_of(contest.event, contest.section), "fide")
    assert [fide.before(each.members[0]) for each in contest.entrants] == [None, 1700, None, None]


@pytest.mark.parametrize(("key", "federation"), [("trf", "GER"), ("trf", ""), ("trf16", "GER")])
def test_trf_keeps_it_out_of_the_fide_column_and_says_how_the_field_was_seeded(key, federation):
    written = writer_for(key).write(contest_of(entered(federation=federation)))
    lines = written.data.decode().splitlines()
    assert [x[48:52].strip() for x in lines if x.startswith("001")] == ["", "1700", "", ""]
    held = (key, federation) == ("trf", "GER")
    assert ("172 GER FIDON" in lines) == held
    assert ("trf.national-seeding" in ids(written.remarks)) != held
    assert order(read_event(written.data).event) == "Cy Di Bo Ana"
