from dataclasses import replace

import pytest

from roundwise.journal.ratings.extra_games import AddExtraGame
from roundwise.journal.settings.setup import RemoveSection, SetRules
from roundwise.model.errors import InvalidInput, Refused
from roundwise.model.matches.form import MatchFormat, MatchKind
from roundwise.model.people import Person
from roundwise.model.results import DRAWN
from roundwise.model.sport import Sides
from tests.support.presets import event_of, top_seed, with_second_section, with_sport
from tests.support.sentences import refused


def test_a_section_is_not_removed_with_its_extra_games():
    journal = event_of("uschess")
    second = with_second_section(journal)
    journal.run(AddExtraGame(second, top_seed(journal).id, Person(0, "Guest"), DRAWN))
    with refused("section.has-extra-games", Refused):
        journal.run(RemoveSection(second))


@pytest.mark.parametrize(
    "change",
    [{"players_a_side": 2}, {"sides": Sides.PLAIN}, {"notation": "sets"}, {"draws": False}],
)
def test_the_sport_cannot_change_under_games_that_were_played(change):
    journal = event_of("chess-club").play(1, DRAWN)
    with pytest.raises(Refused):
        with_sport(journal, **change)


@pytest.mark.parametrize(
    ("preset", "played", "change", "reason"),
    [
        ("chess-club", 0, {"match": MatchFormat(MatchKind.BOARDS, "WB")}, "rules.kind-of-entrant"),
        ("chess-club", 0, {"system": "americano"}, "rules.needs-doubles"),
        ("chess-club", 1, {"system": "knockout"}, "rules.fixed-once-paired"),
        ("padel-americano", 0, {"system": "global"}, "rules.kind-of-entrant"),
        ("football-cup", 0, {"system": "knockout"}, "rules.stands-alone"),
    ],
)
def test_rules_must_fit_the_entries_the_rounds_and_the_phases(preset, played, change, reason):
    journal = event_of(preset).play(played)
    rules = replace(journal.contest.rules, **change)
    with refused(reason):
        journal.run(SetRules(journal.contest.phase.id, rules, confirmed=True))


@pytest.mark.parametrize(
    ("change", "named"),
    [({"match": MatchFormat(colours="X")}, "WB"), ({"options": {"group_size": "many"}}, "“many”")],
)
def test_rules_with_a_value_that_means_nothing_are_refused(change, named):
    journal = event_of("football-cup")
    with pytest.raises(InvalidInput, match=named):
        journal.run(SetRules(journal.contest.phase.id, replace(journal.contest.rules, **change)))
