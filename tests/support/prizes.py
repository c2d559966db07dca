"""Final standings made to order, with a prize fund."""

from dataclasses import replace
from fractions import Fraction

from roundwise.model.assemble import assemble
from roundwise.model.contest import contest_of
from roundwise.model.event import Details, Settings
from roundwise.model.group import Adjustment, TieOrder
from roundwise.model.people import Entrant, Person
from roundwise.model.prizes import PrizeFund, PrizeList
from roundwise.model.results import Bye
from roundwise.model.rounds import Round
from roundwise.model.rules import Rules
from roundwise.prizes.amounts import read_amounts
from roundwise.prizes.awards import awards
from roundwise.prizes.prefill import prefill


def read_category(*arguments, **more):
    return prefill(*arguments, **more).category


def fund_of(text, **more):
    """From ``Overall: 200 100; Class A: 40 +1``, where ``+1`` counts trophies."""
    lists = []
    for part in text.split(";"):
        name, _, offer = part.partition(":")
        cash, _, trophies = offer.partition("+")
        lists.append(PrizeList(read_category(name), read_amounts(cash), int(trophies or 0)))
    return PrizeFund(tuple(lists), **more)


def finished(fund, players, ordered=True):
    """A contest from ``2300/5 1900/4.5 -/4``: rating and score, in tie-break order.

    Ids count from 1. Without ``ordered``, nothing parts those on one score.
    """
    rows = [each.split("/") for each in players.split()]
    people = [
        Person(n, f"Player {n}", None if rating == "-" else int(rating))
        for n, (rating, _) in enumerate(rows, 1)
    ]
    scores = {n: Fraction(score) for n, (_, score) in enumerate(rows, 1)}
    event = assemble(
        Details("Prizes"),
        Settings(),
        Rules(rounds=1),
        people,
        [Entrant(n, n, (n,)) for n in scores],
        [Round(1, {}, dict.fromkeys(scores, Bye.ALLOCATED))],
        adjustments=[Adjustment(n, score - 1) for n, score in scores.items()],
    )
    contest = contest_of(event)
    level = [tuple(n for n in scores if scores[n] == score) for score in set(scores.values())]
    orders = tuple(TieOrder(tie, "Play-off") for tie in level if len(tie) > 1 and ordered)
    phase = replace(contest.phase, groups=(replace(contest.group, tie_orders=orders),))
    section = replace(contest.section, phases=(phase,), prizes=fund)
    return contest_of(replace(event, sections=(section,)))


def cash(contest):
    """What each player is paid, by id."""
    won = {each.entrant: each.total for each in awards(contest, 2026).winners}
    return [won.get(each, 0) for each in sorted(contest.section.entrants)]
