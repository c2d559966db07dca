"""The layers below the pairing systems know a few of them by key, and must agree with them."""

from dataclasses import replace

import pytest

from roundwise.model.brackets.bracket import is_bracket
from roundwise.model.contest import contest_of
from roundwise.pairing.knockout.system import Knockout
from roundwise.pairing.registry import SYSTEMS, system_for
from roundwise.standings.leagues.tallies import changes_partners
from tests.support.app import club_event


@pytest.mark.parametrize("key", SYSTEMS)
def test_the_model_and_the_standings_see_a_system_as_it_declares_itself(key):
    contest, system = contest_of(club_event(0)), system_for(key)
    rules = replace(contest.rules, system=key)
    contest = replace(contest, phase=replace(contest.phase, rules=rules))
    assert is_bracket(rules) == isinstance(system, Knockout)
    assert changes_partners(contest) == ("changing-partners" in system.features)
