"""What follows from a change by itself: further games and matches, courts, and qualifiers.

It is recorded with the change that caused it, so that one undo takes all of it back.
"""

from dataclasses import dataclass, replace

from roundwise.journal.changes import apply_facts
from roundwise.journal.command import UNCHANGED, Command, Decision, confirm
from roundwise.journal.fact import Fact
from roundwise.journal.facts.phases import DrawSet, ResultsUsed
from roundwise.journal.facts.rounds import (
    BoardsChanged,
    RoundPaired,
    RoundRemoved,
    RoundStateSet,
    in_table_order,
)
from roundwise.journal.facts.setup import RulesSet
from roundwise.journal.results.settling import settled, walked_over
from roundwise.journal.rounds.boards import make_match, seat
from roundwise.model.brackets.bracket import Bracket, outcome
from roundwise.model.contest import Contest, contest_of
from roundwise.model.event import Event
from roundwise.model.group import GroupId, Slot
from roundwise.model.limits import MAX_ROUNDS
from roundwise.model.people import EntrantId
from roundwise.model.results import Bye
from roundwise.model.rounds import Match, Round, RoundState
from roundwise.model.text import Text, say
from roundwise.pairing.knockout.system import known_matches
from roundwise.pairing.registry import system_for
from roundwise.pairing.schedules.courts import Listed, Queue
from roundwise.pairing.schedules.qualifying import earned_draw, neighbour
from roundwise.pairing.system import Board, Pairing, Request

_GO_AHEAD = say("This changes later matches. Go ahead?", id="schedule.ask-change")


def followed(
    event: Event,
    group: GroupId,
    decision: Decision,
    *,
    confirmed: bool = False,
    keep_draw: bool = False,
) -> Decision:
    """A decision about a group, with all that follows from it.

    With ``keep_draw``, a later phase that has begun keeps its entrants.
    """
    contest = contest_of(event, group)
    section = contest.section
    plain = len(section.phases) == 1 and not section.settings.tables.count
    if not decision.facts or (plain and not contest.rules.traits.follows_a_draw):
        return decision
    follow = _FollowUp(event, apply_facts(event, decision.facts), keep_draw)
    follow.after(group)
    confirm(_GO_AHEAD, follow.warnings, confirmed)
    facts, overruled = [*decision.facts, *follow.facts], [*decision.overruled, *follow.warnings]
    return replace(decision, facts=facts, overruled=overruled)


@dataclass(frozen=True)
class CatchUp(Command):
    """Do what is left to follow, as after a change to the settings or an undone undo."""

    group: GroupId
    confirmed: bool = False

    def decide(self, event: Event) -> Decision:
        follow = _FollowUp(event, event, keep_draw=True)
        follow.after(self.group, everything=True)
        confirm(_GO_AHEAD, follow.warnings, self.confirmed)
        summary = say("Brought the schedule up to date.", id="schedule.caught-up")
        return Decision(summary, follow.facts, follow.warnings) if follow.facts else UNCHANGED


def opened(contest: Contest, number: int, pairing: Pairing) -> list[Fact]:
    """A round that needs no draft, since the draw has settled it."""
    boards = enumerate(pairing.boards, contest.event.next_id)
    matches = seat(contest, [make_match(contest, board, match) for match, board in boards])
    round_ = Round(number, in_table_order(matches), pairing.byes)
    return [*rounds_noted(contest), RoundPaired(contest.group.id, round_)]


def rounds_noted(contest: Contest) -> list[Fact]:
    """A schedule works out its own length, which reports then read from the rules."""
    count = system_for(contest.rules.system).round_count(contest)
    alone = len(contest.phase.groups) == 1
    if count > contest.rules.rounds or (alone and count != contest.rules.rounds):
        return [RulesSet(contest.phase.id, replace(contest.rules, rounds=count))]
    return []


class _FollowUp:
    def __init__(self, before: Event, event: Event, keep_draw: bool) -> None:
        self.before = before
        self.event = event
        self.keep_draw = keep_draw
        self.facts: list[Fact] = []
        self.warnings: list[Text] = []
        self._contests: dict[GroupId, Contest] = {}

    def contest(self, group: GroupId) -> Contest:
        """The same one for as long as nothing is added, since it keeps what it has derived."""
        if group not in self._contests:
            self._contests[group] = contest_of(self.event, group)
        return self._contests[group]

    def add(self, *facts: Fact) -> None:
        self.facts += facts
        self.event = apply_facts(self.event, facts)
        self._contests.clear()

    def after(self, group: GroupId, everything: bool = False) -> None:
        contest = self.contest(group)
        if contest.rules.traits.elimination:
            rounds = zip(
                contest_of(self.before, group).group.rounds, contest.group.rounds, strict=False
            )
            changed = [(old, new) for old, new in rounds if old is not new]
            for old, new in changed:
                self._settle_changed(contest, old, new)
            sound = changed[0][0].number if changed else MAX_ROUNDS
            self._go_through(group, 0 if everything else sound)
        elif contest.rules.traits.follows_a_draw:
            for each in (x for x in contest.phase.groups if x.attendance or x.id == group):
                self._go_through(each.id, MAX_ROUNDS)
        if everything and (before := neighbour(contest, -1)):
            self._fill_next_phase(before[0].group.id)
        self._fill_courts(group)
        if self._fill_next_phase(group):
            self._fill_courts(group)

    def _settle_changed(self, contest: Contest, old: Round, new: Round) -> None:
        """New results void an earlier verdict, the arbiter's included."""
        for match in new.matches.values():
            was = old.matches.get(match.id, match)
            if was is not match and was.award == match.award and _results(was) != _results(match):
                self._replace(contest.group.id, old.number, match, settled(contest, match))

    def _replace(self, group: GroupId, number: int, old: Match, new: Match) -> None:
        if new != old:
            self.add(BoardsChanged(group, number, (new,), (), {}))

    def _go_through(self, group: GroupId, sound: int) -> None:
        """Enter the walkovers, and pair every round after ``sound`` as the schedule now has it."""
        contest = self.contest(group)
        for number in range(1, len(contest.group.rounds) + 1):
            if number > sound:
                self._realign(self.contest(group), number)
            contest, count = self.contest(group), len(self.facts)
            round_ = contest.round(number)
            if contest.group.attendance and round_.state is not RoundState.DRAFT:
                for match in round_.unfinished:
                    self._replace(group, number, match, walked_over(contest, number, match))
            if len(self.facts) > count and contest.rules.traits.elimination:
                sound = min(sound, number)
            if round_.state is RoundState.LOCKED and self.contest(group).round(number).unfinished:
                self.add(RoundStateSet(group, number, RoundState.PUBLISHED))
        self._drop_spare_rounds(group)

    def _drop_spare_rounds(self, group: GroupId) -> None:
        while (rounds := (contest := self.contest(group)).group.rounds) and not rounds[-1].matches:
            if len(rounds) <= system_for(contest.rules.system).round_count(contest):
                break
            self.add(RoundRemoved(group, len(rounds)))

    def _realign(self, contest: Contest, number: int) -> None:
        round_, due = contest.round(number), _scheduled(contest, number)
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
        self.warnings += [_cleared(contest, round_, x) for x in stale if _was_played(contest, x)]
        boards = enumerate(wanted.values(), self.event.next_id)
        new = [make_match(contest, board, match) for match, board in boards]
        gone = tuple(match.id for match in stale)
        taken = {match.table for match in round_.matches.values() if match.id not in gone}
        self.add(
            ResultsUsed(_feeders(contest, number, {*byes, *(x for m in new for x in m.sides)})),
            BoardsChanged(contest.group.id, number, tuple(seat(contest, new, taken)), gone, byes),
        )

    def _fill_next_phase(self, group: GroupId) -> bool:
        following = neighbour(self.contest(group), 1)
        if not following:
            return False
        later = following[0]
        stored, earned = later.group.draw or (), earned_draw(later)
        if stored == earned or (later.rounds and (self.keep_draw or not earned)):
            return False
        was_earned = earned_draw(contest_of(self.before, later.group.id))
        if later.rounds and set(was_earned) == set(earned):
            return False
        # A draw that the arbiter arranged, or that is being played, changes as little as it can.
        draw = earned if stored == was_earned and not later.rounds else _refilled(stored, earned)
        if draw == stored:
            return False
        if later.rounds:
            self.warnings.append(
                say(
                    "“{phase}” has begun, and its draw changes.",
                    id="schedule.draw-changes",
                    phase=later.title,
                )
            )
        elif later.group.rounds:
            self.add(RoundRemoved(later.group.id, 1))
        self.add(DrawSet(later.group.id, draw))
        self._go_through(later.group.id, 0)
        self._fill_next_phase(later.group.id)
        return True

    def _fill_courts(self, group: GroupId) -> None:
        section = self.contest(group).section
        if not section.settings.tables.count:
            return
        earlier = Queue(self.before.section(section.id))
        self._requeue_reopened(Queue(section), earlier)
        while True:
            queue = Queue(self.event.section(section.id))
            for listed, court in queue.calls():
                self.add(ResultsUsed(_made_way(queue, listed, court, court in earlier.free)))
                self._move(listed, court)
            if not self._open_rounds(self.contest(group)):
                return

    def _move(self, listed: Listed, court: int) -> None:
        self._replace(listed.group, listed.round, listed.match, replace(listed.match, table=court))

    def _requeue_reopened(self, queue: Queue, earlier: Queue) -> None:
        """A match that is open again waits if its court or one of its sides has moved on."""
        ended = {each.match.id for each in earlier.matches if each.match.finished}
        for listed in (each for each in queue.playing if each.match.id in ended):
            others = (each.match for each in queue.playing if each is not listed)
            own = listed.match
            if any(x.table == own.table or set(x.entrants) & set(own.entrants) for x in others):
                self._move(listed, 0)

    def _open_rounds(self, contest: Contest) -> bool:
        """With a queue, a schedule's next round begins as soon as one of its matches can."""
        queue = Queue(contest.section)
        groups = (each for phase in contest.section.phases for each in phase.groups)
        due = [each.id for each in groups if _can_go_on(self.contest(each.id), queue)]
        for group in due:
            contest = self.contest(group)
            number = len(contest.rounds) + 1
            self.add(*opened(contest, number, _scheduled(contest, number) or Pairing(())))
            self._go_through(group, number)
        return bool(due)


_SCHEDULED = (None, Bye.ALLOCATED, Bye.REST)


def _results(match: Match) -> list[object]:
    return [game.result for game in match.games]


def _scheduled(contest: Contest, number: int) -> Pairing | None:
    """``None`` for a bracket from a file that was drawn some other way."""
    if contest.rules.traits.elimination:
        bracket = Bracket(contest, number - 1)
        unnamed = any(not x.node for each in contest.rounds[:1] for x in each.matches.values())
        return None if unnamed and Bracket(contest, 1).foreign else known_matches(bracket, number)
    system = system_for(contest.rules.system)
    if number > system.round_count(contest):
        return Pairing(())
    return system.pair(contest, Request(number, tuple(each.id for each in contest.entrants)))


def _take_unnamed(wanted: dict[tuple[frozenset[EntrantId], str], Board], match: Match) -> bool:
    """A match from a file has no node, and stands for the one between its sides."""
    key = next((key for key in wanted if key[0] == frozenset(match.sides)), None)
    return key is not None and bool(wanted.pop(key))


def _was_played(contest: Contest, match: Match) -> bool:
    """The walkover of somebody who has withdrawn is nothing to lose."""
    played = any(game.result and game.result.played for game in match.games)
    withdrawn = any(contest.attendance(who).withdrawn_from for who in match.sides)
    return played or (match.started and not withdrawn)


def _cleared(contest: Contest, round_: Round, match: Match) -> Text:
    first, second = map(contest.name, match.sides)
    return say(
        "Round {n}, {a} – {b}, is no longer due, and its result is cleared.",
        id="schedule.result-cleared",
        n=round_.number,
        a=first,
        b=second,
    )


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


def _refilled(stored: tuple[Slot, ...], earned: tuple[Slot, ...]) -> tuple[Slot, ...]:
    """Each line keeps its place in a group. If other places qualify, the draw is made anew."""
    by_source = {(slot.group, slot.place): slot for slot in earned}
    if by_source.keys() != {(slot.group, slot.place) for slot in stored}:
        return earned
    return tuple(by_source[slot.group, slot.place] for slot in stored)


def _made_way(
    queue: Queue, listed: Listed, court: int, stood_empty: bool
) -> tuple[tuple[GroupId, int, int], ...]:
    sides = set(listed.match.entrants)
    return tuple(
        (each.group, each.round, each.match.id)
        for each in queue.matches
        if each.match.finished
        and (sides.intersection(each.match.entrants) or (stood_empty and each.match.table == court))
    )


def _can_go_on(contest: Contest, queue: Queue) -> bool:
    number = len(contest.rounds) + 1
    if (
        not contest.rounds
        or len(contest.group.rounds) >= number
        or not contest.rules.traits.follows_a_draw
    ):
        return False
    if number > system_for(contest.rules.system).round_count(contest):
        return False
    due = _scheduled(contest, number)
    if due is None:
        return False
    if contest.rules.traits.elimination:
        return bool(due.boards) or all(x.void for x in Bracket(contest).in_round(number))
    return bool(queue.free) and any(queue.busy.isdisjoint((x.first, x.second)) for x in due.boards)
