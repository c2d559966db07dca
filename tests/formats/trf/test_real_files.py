import csv
from fractions import Fraction

import pytest

from roundwise.model.card import total
from roundwise.model.results import Bye, Colour
from tests.support import gacrux
from tests.support.data import reference
from tests.support.files.trf import INDIVIDUAL, contest_from, exported, real, remarks_on


def points_column(name):
    lines = real(name).decode("utf-8", "replace").replace("\r", "\n").split("\n")
    return {int(line[4:8]): Fraction(line[80:84]) for line in lines if line.startswith("001")}


def test_the_list_of_individual_events_is_complete():
    files = reference("trf").glob("*.trf")
    assert sorted(each.stem for each in files if "team" not in each.stem) == sorted(INDIVIDUAL)


@pytest.mark.parametrize("name", INDIVIDUAL)
def test_every_individual_event_opens_with_the_points_of_its_column(name):
    contest = contest_from(real(name))
    points = {
        entrant: total(card)
        + sum(map(contest.rules.scoring.for_bye, contest.attendance(entrant).booked.values()))
        for entrant, card in contest.cards.items()
    }
    assert points == points_column(name)


def essentials(contest):
    """A TRF writes absence as a zero-point bye, and gives a forfeit colours."""
    cards = {
        entrant: [
            (
                line.points,
                line.opponent,
                line.played and line.colour,
                line.outcome,
                Bye.ZERO if line.bye is Bye.ABSENT else line.bye,
            )
            for line in card
        ]
        for entrant, card in contest.cards.items()
    }
    event = contest.event
    described = event.details, contest.section.settings, contest.phase.starts
    return cards, event.people, event.personal, contest.rules, contest.group.attendance, described


@pytest.mark.parametrize("name", INDIVIDUAL)
def test_every_individual_event_survives_a_round_trip(name):
    first = contest_from(real(name))
    second = contest_from(exported(first))
    assert essentials(second) == essentials(first)
    assert exported(second) == exported(first)


@pytest.mark.parametrize(
    "name", ["accel-sharly-2026", "rr-sharly-2026", "swiss-tornello-2026", "swiss-lichess-13"]
)
def test_gacrux_finds_the_same_tie_breaks_in_our_copy_as_in_the_original(name):
    contest = contest_from(real(name))
    with reference(f"trf/{name}.gacrux.csv").open() as file:
        expected = list(csv.DictReader(file))
    codes = ["PTS", next(code for code in expected[0] if code.startswith("SB"))]
    mode = "-p" if contest.rules.fixed_schedule else "-s"
    found = gacrux.tiebreaks(exported(contest), codes, mode, "-n", len(contest.rounds))
    assert {no: list(map(float, values)) for no, (_, values) in found.items()} == {
        int(row["StartNo"]): [float(row[code]) for code in codes] for row in expected
    }


def test_an_event_in_progress_keeps_its_byes_for_the_next_round():
    contest = contest_from(real("swiss-gros-2010"))
    booked = {who: each.booked for who, each in contest.group.attendance.items()}
    assert (len(contest.rounds), contest.rules.rounds) == (4, 9)
    assert booked == {22: {5: Bye.ZERO}, 28: {5: Bye.ZERO}, 43: {5: Bye.HALF}}
    assert contest.event.people[1].title == "GM"
    assert contest.event.personal[1].born == "1979"


def test_the_header_of_an_old_file_is_understood():
    contest = contest_from(real("swiss-bunratty-2011"))
    assert contest.event.details.first_day == "2011-02-25"
    assert [contest.phase.starts[n] for n in (1, 6)] == ["2011-02-25", "2011-02-27"]
    assert (contest.rules.edition, contest.rules.first_colour) == ("2024", Colour.BLACK)


@pytest.mark.parametrize(("name", "count"), [("swiss-bunratty-2011", 17), ("swiss-dublin-2011", 5)])
def test_each_blank_result_that_was_worth_points_is_remarked_on(name, count):
    assert remarks_on(real(name)).count("blank result") == count


def test_a_stand_in_for_the_bye_is_remarked_on():
    assert "“spielfrei”" in remarks_on(real("swiss-frankfurt-2005"))


@pytest.mark.parametrize("name", ["rr-ireland-u19-2010", "rr-sharly-2026", "tec-round-robin"])
def test_a_round_robin_is_recognised_with_or_without_a_label(name):
    assert contest_from(real(name)).rules.fixed_schedule


def test_the_free_round_of_a_round_robin_is_a_rest():
    contest = contest_from(real("rr-sharly-2026"))
    assert [list(each.byes.values()) for each in contest.rounds] == [[Bye.REST]] * 7
