"""Prizes follow the standings of any format."""

import pytest

from roundwise.journal.changes import execute
from roundwise.journal.standings.prizes import SetPrizes
from roundwise.model.contest import contest_of
from roundwise.prizes.awards import awards
from roundwise.prizes.wording import provisional
from roundwise.simulation.plan import EVERYBODY_PLAYS, Plan
from roundwise.simulation.play import simulate
from tests.support.prizes import fund_of


def won(system):
    event = simulate(Plan(8, 3, system=system, rates=EVERYBODY_PLAYS))
    fund = fund_of("Overall: 400 200 100 50 40 +1")
    return awards(contest_of(execute(event, SetPrizes(event.sections[0].id, fund))), 2026)


@pytest.mark.parametrize("system", ["round-robin", "mcmahon", "keizer", "double-elimination"])
def test_the_whole_fund_is_paid_from_the_top_of_the_standings(system):
    found = won(system)
    paid = [each.total for each in found.winners]
    assert (found.paid, provisional(found)) == (790, False)
    assert paid == sorted(paid, reverse=True)
    assert [each.entrant for each in found.winners] == [
        row.entrant for row in found.table.rows[: len(paid)]
    ]


def test_those_knocked_out_in_one_round_share():
    paid = [each.total for each in won("knockout").winners]
    assert paid == [400, 200, 100, 50, 10, 10, 10, 10]
