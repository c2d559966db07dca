"""Importing a list into an event that may have some of its players already."""

from dataclasses import replace

from roundwise.formats.lists import read_players
from roundwise.formats.lists.merging import ImportList, merge
from roundwise.journal.changes import apply_facts
from roundwise.model.event import Details, Event, Phase, Section, Settings
from roundwise.model.group import Group
from roundwise.model.rules import Rules


def event_with(*settings):
    sections = tuple(
        Section(3 * n + 1, each, (Phase(3 * n + 2, Rules(), (Group(3 * n + 3),)),))
        for n, each in enumerate(settings or [Settings()])
    )
    return Event(Details("Congress"), sections, next_id=100)


def planned(event, text, **options):
    return merge(event, event.sections[0], read_players(text).players, **options)


def imported(event, *texts, **options):
    for text in texts:
        command = ImportList(1, read_players(text).players, event.personal, **options)
        decision = command.decide(event)
        event = apply_facts(event, decision.facts)
        event = replace(event, personal={**event.personal, **decision.personal})
    return event


def names(event):
    return [[event.name_of(each) for each in section.by_number] for section in event.sections]


def test_importing_the_same_list_again_changes_nothing():
    text = "Name,Elo,Born\nAna Paz,1850,2001\nBo Li,1700,\nBo Li,1500,"
    again = planned(imported(event_with(), text), text)
    assert (again.added, again.updated) == ([], [])


def test_a_player_is_found_by_id_then_by_name_and_keeps_what_the_list_leaves_empty():
    event = imported(
        event_with(),
        "Name;Elo;Club;FIDE ID;Born\nAna Paz;1850;Hill;111111;2001-12-25\nJörg Müller;1700;;;",
    )
    text = "Name;Elo;FIDE ID;Born\nAna Paz Ruiz;;111111;2001\nMULLER, Jorg;1900;;\nCy Young;;;"
    assert [[str(change) for change in row.changes] for row in planned(event, text).updated] == [
        ["Full name: Ana Paz → Ana Paz Ruiz"],
        ["Full name: Jörg Müller → MULLER, Jorg", "Rating: 1700 → 1900"],
    ]
    after = imported(event, text)
    assert names(after) == [["MULLER, Jorg", "Ana Paz Ruiz", "Cy Young"]]
    assert (after.people[100].rating, after.people[100].club) == (1850, "Hill")
    assert after.personal[100].born == "2001-12-25"


def test_a_namesake_with_another_id_and_a_stranger_with_the_same_id_are_new():
    event = imported(event_with(), "Name,FIDE ID\nAna Paz,111111")
    plan = planned(event, "Name,FIDE ID\nAna Paz,222222\nBo Li,111111")
    assert len(plan.added) == 2
    assert {doubt.line for doubt in plan.doubts} == {2, 3}


CONGRESS = event_with(
    Settings("Open"), Settings("Major U1900", max_rating=1899), Settings("Minor", max_rating=1499)
)


def test_players_go_to_the_section_that_the_list_names_or_else_the_lowest_that_fits():
    text = "Name,Elo,Section\nA,1900,\nB,1899,\nC,1200,open\nD,,\nE,1300,u1900\nF,1600,Blitz"
    assert names(imported(CONGRESS, text)) == [["A", "C"], ["B", "F", "E"], ["D"]]
    assert [str(doubt) for doubt in planned(CONGRESS, text).doubts] == [
        "line 7: There is no section “Blitz”, so F goes to “Major U1900”."
    ]
    assert names(imported(CONGRESS, text, spread=False))[1:] == [[], []]


def test_somebody_already_entered_is_not_moved():
    event = imported(CONGRESS, "Ana Paz 1400")
    text = "Name,Elo,Section\nAna Paz,1550,Open"
    assert names(imported(event, text)) == [[], [], ["Ana Paz"]]
    said = planned(event, text).doubts[0].reason
    assert (said.id, said.values["section"]) == ("list.stays-in-section", "Minor")
