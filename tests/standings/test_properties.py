"""What must hold for every criterion, in any event and at any moment of it."""

from dataclasses import replace
from fractions import Fraction
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from roundwise.formats.registry import read_event
from roundwise.model.contest import contest_of
from roundwise.standings.catalogue import catalogue
from roundwise.standings.registry import look_up
from roundwise.standings.sums import Mean, Sum
from roundwise.standings.table import standings
from tests.support.tiebreaks import random_trf


@st.composite
def live_contests(draw):
    """An event in which some games of the last round are still open."""
    seed, players, rounds = draw(
        st.tuples(st.integers(0, 9999), st.integers(4, 10), st.integers(1, 5))
    )
    text = random_trf(seed, players, rounds, round_robin=draw(st.booleans()))
    contest, lots = contest_of(read_event(text.encode()).event), Random(seed)
    if not contest.rounds:
        return contest
    *earlier, last = contest.rounds
    matches = {
        key: replace(match, games=(replace(match.games[0], result=None),))
        if lots.random() < 0.4
        else match
        for key, match in last.matches.items()
    }
    group = replace(contest.group, rounds=(*earlier, replace(last, matches=matches)))
    return replace(contest, group=group)


def every_code(contest):
    return [offer.criterion.code for offer in catalogue(contest)]


@settings(max_examples=25, deadline=None, derandomize=True)
@given(live_contests())
def test_every_value_has_a_working_whose_kept_terms_add_up_to_it(contest):
    codes = every_code(contest)
    table = standings(contest, codes)
    for index, code in enumerate(codes):
        rule = look_up(code)[1].rule
        for row in table.rows:
            shown = table.working(row.entrant, index)
            assert all(str(text) for text in (*shown.remarks, *(t.note for t in shown.terms)))
            if issubclass(rule, Sum) and not issubclass(rule, Mean):
                kept = [term.value or 0 for term in shown.terms if not term.cut]
                assert sum(kept, Fraction(0)) == shown.value == row.values[index]


@settings(max_examples=40, deadline=None, derandomize=True)
@given(live_contests(), st.randoms(use_true_random=False))
def test_a_further_tie_break_only_parts_entrants_who_shared_a_place(contest, lots):
    codes = ["PTS", *lots.sample(every_code(contest), 3)]
    before, after = standings(contest, codes[:-1]), standings(contest, codes)
    assert sorted(row.entrant for row in after.rows) == sorted(contest.cards)
    for row in after.rows:
        earlier = before.row(row.entrant).place
        if earlier is not None:
            sharing = sum(other.place == earlier for other in before.rows)
            assert earlier <= row.place < earlier + sharing
