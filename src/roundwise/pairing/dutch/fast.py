"""The fast exact method. ``docs/rules/dutch-method.md`` shows why each step is right.

A bracket's candidates are held as ``Choices``, and narrowed in the order of the rules: by the
quality criteria (article 2), then to the first of the best (articles 3 and 4).
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from typing import NamedTuple, TypeAlias

from roundwise.pairing.dutch.bracket import Bracket, Candidate, Pair
from roundwise.pairing.dutch.criteria import Costs, kind_of, may_give_bye
from roundwise.pairing.dutch.field import Field
from roundwise.pairing.dutch.first import first_candidate
from roundwise.pairing.matching.bitset import mask_of, members, span
from roundwise.pairing.matching.cardinality import Mates, maximise
from roundwise.pairing.matching.choices import Choices
from roundwise.pairing.matching.kinds import Rows

Decision: TypeAlias = tuple[Candidate, Mates]


class Step(NamedTuple):
    before: Choices
    """The pairings of this bracket and all below it that obey C1 to C5."""
    candidate: Candidate
    completion: Mates
    """How everybody whom the candidate leaves can be paired (C4)."""


def settle_bye(field: Field, legal: Choices) -> int | None:
    """Keep the pairings that give the bye on the lowest possible score (C5), and return that."""
    if not field.odd:
        return None
    group = next(each for each in reversed(field.groups) if legal.insist(field.bye, _mask(each)))
    return field.players[group.start].score


def pair_from(field: Field, rest: Choices, bracket: Bracket | None) -> Iterator[Step]:
    """Pair this bracket and those below it (1.9.2), choosing from the pairings in ``rest``."""
    while bracket:
        candidate, completion = _decide(field, rest, bracket)
        yield Step(rest, candidate, completion)
        rest = rest.without(candidate.pairs, completion)
        bracket = field.bracket_after(candidate)


def _decide(field: Field, rest: Choices, bracket: Bracket) -> Decision:
    """Look no further down the field than it takes to prove the answer."""
    if bracket.following and not may_give_bye(field, bracket):
        found = _by_itself(field, rest, bracket) or _with_next_group(field, rest, bracket)
        if found:
            return found
    return _with_everybody(field, rest, bracket)


def _by_itself(field: Field, rest: Choices, bracket: Bracket) -> Decision | None:
    """The best candidate if it did not matter below who moves down. Then check that it does not."""
    players = mask_of(bracket.moved) | _mask(bracket.residents)
    rows = _rows(rest, bracket.moved, players)
    # Just enough stand-ins for the fewest who can move down (C6).
    choices = _cut_off(field, rows, players, _left_over(rows, players), spare=False)
    _keep_best(field, bracket, choices)
    candidate = first_candidate(bracket, choices)
    # With nobody or everybody moving down, C8 has nothing to choose between.
    ahead = (
        _ideal_next(field, rest, candidate) if candidate.pairs and candidate.downfloaters else []
    )
    completion = ahead is not None and rest.containing(candidate.pairs + ahead)
    return (candidate, completion) if completion else None


def _ideal_next(field: Field, rest: Choices, candidate: Candidate) -> list[Pair] | None:
    """Pairs for the next bracket that leave over one resident at most. C8 asks for no better."""
    moved, residents = candidate.downfloaters, candidate.bracket.following
    assert residents
    players = mask_of(moved) | _mask(residents)
    if (
        players.bit_count() % 2
        and field.players[residents.start].score == candidate.bracket.bye_score
    ):
        players |= 1 << field.bye
    mates: Mates = {}
    maximise(_rows(rest, moved, players), players, mates)
    if players.bit_count() - len(mates) > 1 or not all(vertex in mates for vertex in moved):
        return None
    return [(a, b) for a, b in mates.items() if a < b]


def _with_next_group(field: Field, rest: Choices, bracket: Bracket) -> Decision | None:
    """The best candidate if anybody could move past the next group. Then check that they can."""
    assert bracket.following
    own, following = mask_of(bracket.moved) | _mask(bracket.residents), _mask(bracket.following)
    rows = _rows(rest, bracket.moved, own | following)
    # Pairing each group alone leaves this many, and whatever leaves more is worse by C6 or C8.
    most = _left_over(rows, own) + _left_over(rows, following)
    choices = _cut_off(field, rows, own | following, most, spare=True)
    _keep_best(field, bracket, choices)
    candidate = first_candidate(bracket, choices)
    ahead = [(a, b) for a, b in choices.mates.items() if a < b < bracket.following.stop]
    completion = rest.containing(candidate.pairs + ahead)
    return (candidate, completion) if completion else None


def _with_everybody(field: Field, rest: Choices, bracket: Bracket) -> Decision:
    """Edges between moved-down players can stay. No member has one, or C6 had failed above."""
    choices = rest.copy()
    _keep_best(field, bracket, choices)
    if may_give_bye(field, bracket):
        stop = bracket.residents.stop
        if sum(choices.mates[vertex] >= stop for vertex in bracket.players) == 1:
            choices = rest.copy()
            _keep_best(field, bracket, choices, judge_bye=True)
    candidate = first_candidate(bracket, choices)
    return candidate, choices.mates


def _keep_best(field: Field, bracket: Bracket, choices: Choices, judge_bye: bool = False) -> None:
    """C6 to C21. They see only a few facts about a player, so the players are of few kinds."""
    players = [field.players[vertex] for vertex in bracket.players]
    leaders = any(player.topscorer for player in players)
    kinds: defaultdict[Hashable, int] = defaultdict(int)
    for vertex, player in zip(bracket.players, players, strict=True):
        kinds[kind_of(player, bool(bracket.moved), leaders, judge_bye)] |= 1 << vertex
    following = _mask(bracket.following or range(0))
    bye = 1 << field.bye if field.odd else 0
    below = choices.vertices & ~(span(0, bracket.residents.stop) | following | bye)
    costs = Costs(field, bracket, judge_bye)
    choices.keep_cheapest([*kinds.values(), following, below, bye], costs)


def _mask(group: range) -> int:
    return span(group.start, group.stop)


def _rows(rest: Choices, moved: tuple[int, ...], players: int) -> Rows:
    """The games open to these players, of which none is between two who have moved down."""
    rows = {vertex: rest.rows[vertex] & players for vertex in members(players)}
    others = ~mask_of(moved)
    for vertex in moved:
        rows[vertex] &= others
    return rows


def _left_over(rows: Rows, players: int) -> int:
    mates: Mates = {}
    maximise(rows, players, mates)
    return players.bit_count() - len(mates)


def _cut_off(field: Field, rows: Rows, players: int, count: int, spare: bool) -> Choices:
    """Replace everybody further down by stand-ins, who can play anyone.

    If some may be ``spare``, they can play each other too.
    """
    stand_ins = span(field.bye + 1, field.bye + 1 + count)
    if stand_ins:
        rows = {vertex: row | stand_ins for vertex, row in rows.items()}
    for vertex in members(stand_ins):
        rows[vertex] = players | (stand_ins ^ 1 << vertex if spare else 0)
    return Choices(rows, players | stand_ins, [], {})
