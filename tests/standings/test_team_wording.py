"""A tie-break's working speaks of what the section enters."""

import pytest

from roundwise.model.contest import contest_of
from roundwise.simulation.plan import Plan, Rates
from roundwise.simulation.play import simulate
from roundwise.standings.registry import FAMILIES
from roundwise.standings.table import standings


@pytest.fixture(scope="module")
def teams():
    rates = Rates(forfeit=0.1, half_bye=0.1, zero_bye=0.1, withdrawal=0.05)
    return contest_of(simulate(Plan(11, 4, 3, "fide-team", boards=2, rates=rates)))


@pytest.mark.parametrize("family", FAMILIES, ids=lambda family: family.module)
def test_no_working_calls_a_team_a_player(teams, family):
    for code in family.names.split():
        table = standings(teams, ["MPTS", code])
        for row in table.rows:
            shown = table.working(row.entrant, 1)
            told = [
                shown.criterion.description,
                *(term.note for term in shown.terms),
                *shown.remarks,
            ]
            assert [str(each) for each in told if "player" in str(each)] == []
