"""What must hold of every round, checked by brute force on random events."""

from dataclasses import replace
from functools import cache
from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from roundwise.journal.changes import execute
from roundwise.journal.players.roster import AddPlayers, Entry
from roundwise.journal.results.recording import RecordResult
from roundwise.journal.rounds.pairing import PairRound
from roundwise.journal.rounds.publishing import PublishRound
from roundwise.journal.settings.setup import new_event
from roundwise.model.contest import contest_of
from roundwise.model.event import Details
from roundwise.model.people import Person
from roundwise.model.results import DRAWN, FIRST_WINS, FIRST_WINS_BY_FORFEIT, SECOND_WINS
from roundwise.pairing.system import NoLegalPairing, Request
from roundwise.pairing.uschess.field import Field
from roundwise.pairing.uschess.record import Aim, Recolouring
from roundwise.pairing.uschess.switches import switches
from roundwise.pairing.uschess.working import Working
from roundwise.sports.presets import preset_for
from tests.support.uschess import SYSTEM, said

RESULTS = (FIRST_WINS, FIRST_WINS, SECOND_WINS, SECOND_WINS, DRAWN, FIRST_WINS_BY_FORFEIT)


def rounds_of(random, size, clubs):
    """Each round's contest and request. At a dead end, every way out is taken."""
    preset = preset_for("uschess-school")
    options = {**preset.rules.options, "added_score": random.choice(("yes", "no", "no"))}
    preset = replace(preset, rules=replace(preset.rules, rounds=7, options=options))
    event = new_event(preset, Details("Random"), seed=1)
    ratings = (None, *range(1000, 1700, 40))
    people = (
        Person(0, f"P{n}", random.choice(ratings), club=random.choice(clubs)) for n in range(size)
    )
    event = execute(event, AddPlayers(event.sections[0].id, tuple(map(Entry, people))))
    for number in range(1, 8):
        contest = contest_of(event)
        request, group = Request.of(contest, number), contest.group.id
        try:
            SYSTEM.pair(contest, request)
        except NoLegalPairing as dead_end:
            yield contest, request, False
            request = replace(request, waived=frozenset(each.key for each in dead_end.ways_out))
        yield contest, request, True
        event = execute(
            event,
            PairRound(group, number, waived=tuple(request.waived)),
            PublishRound(group, number, True),
        )
        matches = contest_of(event).round(number).matches
        event = execute(event, *(RecordResult(each, random.choice(RESULTS)) for each in matches))


def cheapest(players, price):
    """The least total price of a complete pairing. ``price`` is ``None`` for a banned game."""

    @cache
    def best(left):
        if not left:
            return 0
        totals = [
            cost + rest
            for at, other in enumerate(left[1:], 1)
            if (cost := price(left[0], other)) is not None
            and (rest := best(left[1:at] + left[at + 1 :])) is not None
        ]
        return min(totals, default=None)

    return best(tuple(players))


def pricing(contest, price):
    """Bans rematches and second byes, read from the sheets. The bye is player 0."""

    def priced(one, other):
        card = contest.cards[one]
        if not other:
            return None if any(line.points == 1 and not line.played for line in card) else 0
        met = any(line.played and line.opponent == other for line in card)
        return None if met else price(one, other)

    return priced


EVENTS = (st.randoms(use_true_random=True), st.integers(3, 11))


@settings(max_examples=25, deadline=None, derandomize=True)
@given(*EVENTS, st.sampled_from([[""], ["A", "B", ""], ["A", "A", "A", "B"]]))
def test_a_round_fails_only_when_it_must_and_team_mates_meet_only_when_they_must(
    random, size, clubs
):
    for contest, request, paired in rounds_of(random, size, clubs):
        club = {who: contest.members(who)[0].club for who in request.present}
        price = pricing(contest, lambda a, b, club=club: int(club[a] == club[b] != ""))
        fewest = cheapest((*request.present, *[0] * (size % 2)), price)
        assert (fewest is not None) == (paired and not request.waived)
        if not paired:
            continue
        pairing = SYSTEM.pair(contest, request)
        seated = [who for each in pairing.boards for who in (each.first, each.second)]
        assert sorted((*seated, *pairing.byes)) == sorted(request.present)
        if fewest is not None:
            games = [(each.first, each.second) for each in pairing.boards]
            total = sum(price(*game) for game in (*games, *((who, 0) for who in pairing.byes)))
            assert total == fewest or Working(Field(contest, request)).record.kept_together


@settings(max_examples=20, deadline=None, derandomize=True)
@given(*EVENTS)
def test_no_fewer_players_could_have_left_the_top_group(random, size):
    for contest, request, paired in rounds_of(random, size, [""]):
        if (
            not paired
            or request.waived
            or (request.number < 3 and contest.rules.options["added_score"] == "yes")
        ):
            continue
        pairing = SYSTEM.pair(contest, request)
        score = {
            who: contest.points_before(who, request.number)
            for who in request.present
            if who not in pairing.byes
        }
        top = {who for who in score if score[who] == max(score.values())}
        price = pricing(contest, lambda a, b, top=top: int((a in top) != (b in top)))
        assert sum(price(each.first, each.second) for each in pairing.boards) == cheapest(
            score, price
        )


@settings(max_examples=8, deadline=None, derandomize=True)
@given(st.randoms(use_true_random=True), st.integers(12, 40))
def test_switches_keep_their_limits_and_none_that_helps_is_left(random, size):
    for contest, request, paired in rounds_of(random, size, [""]):
        if not paired:
            continue
        field = Field(contest, request)
        working = Working(field)
        for change in working.record.changes:
            if isinstance(change, Recolouring):
                limits = {"29E5a": 80, "29E5b": 200, "29E5f": 4000}
                assert change.switch.size <= limits[change.aim.value]
        for group in field.groups:
            level = [each for each in working.boards if each[0] in group and each[1] in group]
            for switch in (
                s for two in combinations(level, 2) for s in switches(field, group, *two)
            ):
                before, after = (
                    field.cost(a).plus(field.cost(b)) for a, b in (switch.before, switch.after)
                )
                if (aim := Aim.of(before, after)) and switch.allowed_by(working.rows):
                    assert switch.size > (aim.limit(field) or 4000)


@settings(max_examples=8, deadline=None, derandomize=True)
@given(*EVENTS, st.sampled_from([[""], ["A", "A", "B"]]))
def test_every_pairing_can_be_explained(random, size, clubs):
    for contest, request, paired in rounds_of(random, size, clubs):
        assert SYSTEM.overview(contest, request).groups
        if not paired:
            continue
        for who in request.present:
            assert all(each.reasons for each in SYSTEM.explain(contest, request, who))
            other = random.choice([each for each in request.present if each != who])
            assert said([SYSTEM.why_not(contest, request, who, other)])
        pairing = SYSTEM.pair(contest, request)
        rules = {str(each.rule) for each in SYSTEM.breaches(contest, request.number, pairing)}
        assert not any("29E4" in rule for rule in rules)
        assert request.waived or not any("27A1" in rule or "28L3" in rule for rule in rules)
