"""Keep the rounds of a group as its draw has them: verdicts, walkovers and who meets whom."""

from dataclasses import replace

from roundwise.journal.changes import apply_facts
from roundwise.journal.consequences.games import result_cleared
from roundwise.journal.fact import Fact
from roundwise.journal.facts.phases import ResultsUsed
from roundwise.journal.facts.rounds import (
    BoardsChanged,
    RoundPaired,
    RoundRemoved,
    RoundStateSet,
    in_table_order,
)
from roundwise.journal.facts.setup import RulesSet
from roundwise.journal.following.sequel import Sequel
from roundwise.journal.results.settling import settled, walked_over
from roundwise.journal.rounds.boards import make_match, seat
from roundwise.model.brackets.bracket import Bracket, outcome
from roundwise.model.contest import Contest, contest_of
from roundwise.model.group import GroupId
from roundwise.model.limits import MAX_ROUNDS
from roundwise.model.people import EntrantId
from roundwise.model.results import Bye
from roundwise.model.rounds import Match, Round, RoundState
from roundwise.pairing.knockout.system import known_matches
from roundwise.pairing.registry import system_for
from roundwise.pairing.system import Board, Pairing, Request

_SCHEDULED = (None, Bye.ALLOCATED, Bye.REST)


def opened(contest: Contest, number: int, pairing: Pairing) -> list[Fact]:
    """A round that needs no draft, since the draw has settled it."""
    boards = enumerate(pairing.boards, contest.event.next_id)
    matches = seat(contest, [make_match(contest, board, match) for match, board in boards])
    round_ = Round(number, in_table_order(matches), pairing.byes)
    return [*rounds_noted(contest), RoundPaired(contest.group.id, round_)]


def empty_rounds_before(contest: Contest, number: int) -> list[Fact]:
    """Rounds of a bracket that double forfeits have left without a match go by with the next."""
    facts: list[Fact] = []
    while (
        contest.rules.traits.elimination
        and 1 < (due := len(contest.group.rounds) + 1) < number
        and len(contest.rounds) + 1 == due < Bracket(contest).next_with_play(due)
    ):
        own = opened(contest, due, known_matches(Bracket(contest), due))
        facts, contest = facts + own, contest_of(apply_facts(contest.event, own), contest.group.id)
    return facts


def rounds_noted(contest: Contest) -> list[Fact]:
    """A schedule works out its own length, which reports then read from the rules."""
    count = system_for(contest.rules.system).round_count(contest)
    alone = len(contest.phase.groups) == 1
    if count > contest.rules.rounds or (alone and count != contest.rules.rounds):
        return [RulesSet(contest.phase.id, replace(contest.rules, rounds=count))]
    return []


def scheduled(contest: Contest, number: int) -> Pairing | None:
    """``None`` for a bracket from a file that was drawn some other way."""
    if contest.rules.traits.elimination:
        bracket = Bracket(contest, number - 1)
        unnamed = any(not x.node for each in contest.rounds[:1] for x in each.matches.values())
        return None if unnamed and Bracket(contest, 1).foreign else known_matches(bracket, number)
    system = system_for(contest.rules.system)
    if number > system.round_count(contest):
        return Pairing(())
    return system.pair(contest, Request(number, tuple(each.id for each in contest.entrants)))


def keep_to_the_draw(sequel: Sequel, group: GroupId, everything: bool) -> None:
    """With ``everything``, even the rounds that the change left alone are looked at."""
    contest = sequel.contest(group)
    if contest.rules.traits.elimination:
        rounds = zip(
            contest_of(sequel.before, group).group.rounds, contest.group.rounds, strict=False
        )
        changed = [(old, new) for old, new in rounds if old is not new]
        for old, new in changed:
            _settle_changed(sequel, contest, old, new)
        sound = changed[0][0].number if changed else MAX_ROUNDS
        go_through(sequel, group, 0 if everything else sound)
    elif contest.rules.traits.follows_a_draw:
        for each in (x for x in contest.phase.groups if x.attendance or x.id == group):
            go_through(sequel, each.id, MAX_ROUNDS)


def _settle_changed(sequel: Sequel, contest: Contest, old: Round, new: Round) -> None:
    """New results void an earlier verdict, the arbiter's included."""
    for match in new.matches.values():
        was = old.matches.get(match.id, match)
        if was is not match and was.award == match.award and _results(was) != _results(match):
            sequel.change_match(contest.group.id, old.number, match, settled(contest, match))


def _results(match: Match) -> list[object]:
    return [game.result for game in match.games]


def go_through(sequel: Sequel, group: GroupId, sound: int) -> None:
    """Enter the walkovers, and pair every round after ``sound`` as the schedule now has it."""
    contest = sequel.contest(group)
    for number in range(1, len(contest.group.rounds) + 1):
        if number > sound:
            _realign(sequel, sequel.contest(group), number)
        contest, count = sequel.contest(group), len(sequel.facts)
        round_ = contest.round(number)
        if contest.group.attendance and round_.state is not RoundState.DRAFT:
            for match in round_.unfinished:
                sequel.change_match(group, number, match, walked_over(contest, number, match))
        if len(sequel.facts) > count and contest.rules.traits.elimination:
            sound = min(sound, number)
        if round_.state is RoundState.LOCKED and sequel.contest(group).round(number).unfinished:
            sequel.add(RoundStateSet(group, number, RoundState.PUBLISHED))
    _drop_spare_rounds(sequel, group)


def _drop_spare_rounds(sequel: Sequel, group: GroupId) -> None:
    while (rounds := (contest := sequel.contest(group)).group.rounds) and not rounds[-1].matches:
        if len(rounds) <= system_for(contest.rules.system).round_count(contest):
            break
        sequel.add(RoundRemoved(group, len(rounds)))


def _realign(sequel: Sequel, contest: Contest, number: int) -> None:
    round_, due = contest.round(number), scheduled(contest, number)
    if due is None:
        return
    wanted = {(frozenset((x.first, x.second)), x.node): x for x in due.boards}
    stale = [
        match
        for match in round_.matches.values()
        if not wanted.pop((frozenset(match.sides), match.node), None)
        and not (not match.node and _take_unnamed(wanted, match))
    ]
    byes: dict[EntrantId, Bye | None] = {
        who: due.byes.get(who)
        for who in (*round_.byes, *due.byes)
        if round_.byes.get(who) != due.byes.get(who) and round_.byes.get(who) in _SCHEDULED
    }
    # Whoever now has a match loses even a bye that the arbiter gave.
    playing = (who for board in wanted.values() for who in (board.first, board.second))
    byes |= dict.fromkeys(who for who in playing if who in round_.byes)
    if not (stale or wanted or byes):
        return
    sequel.warnings += [
        result_cleared(contest, number, x) for x in stale if _was_played(contest, x)
    ]
    boards = enumerate(wanted.values(), sequel.event.next_id)
    new = [make_match(contest, board, match) for match, board in boards]
    gone = tuple(match.id for match in stale)
    taken = {match.table for match in round_.matches.values() if match.id not in gone}
    sequel.add(
        ResultsUsed(_feeders(contest, number, {*byes, *(x for m in new for x in m.sides)})),
        BoardsChanged(contest.group.id, number, tuple(seat(contest, new, taken)), gone, byes),
    )


def _take_unnamed(wanted: dict[tuple[frozenset[EntrantId], str], Board], match: Match) -> bool:
    """A match from a file has no node, and stands for the one between its sides."""
    key = next((key for key in wanted if key[0] == frozenset(match.sides)), None)
    return key is not None and bool(wanted.pop(key))


def _was_played(contest: Contest, match: Match) -> bool:
    """The walkover of somebody who has withdrawn is nothing to lose."""
    played = any(game.result and game.result.played for game in match.games)
    withdrawn = any(contest.attendance(who).withdrawn_from for who in match.sides)
    return played or (match.started and not withdrawn)


def _feeders(
    contest: Contest, number: int, entrants: set[EntrantId]
) -> tuple[tuple[GroupId, int, int], ...]:
    """Their earlier matches, and those without play, which may have left a line empty."""
    return tuple(
        (contest.group.id, round_.number, match.id)
        for round_ in contest.group.rounds[: number - 1]
        for match in round_.matches.values()
        if match.finished and (entrants.intersection(match.sides) or _both_out(contest, match))
    )


def _both_out(contest: Contest, match: Match) -> bool:
    decided = outcome(match, contest.rules)
    return decided is not None and decided.winner is None
