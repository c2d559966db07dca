"""Explain a round on the event as it stood when the engine paired it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from roundwise.journal.rounds.pairing import hand_made
from roundwise.model.contest import Contest
from roundwise.model.people import EntrantId
from roundwise.model.results import Result
from roundwise.model.rounds import Match, Round
from roundwise.model.text import Text, listed, say
from roundwise.pairing.registry import system_for
from roundwise.pairing.system import Answer, Overview, Request
from roundwise.service.own_process import in_own_process
from roundwise.sports.notations import notation_for

if TYPE_CHECKING:
    from roundwise.service.events.stored_event import StoredEvent


@dataclass(frozen=True)
class AsPaired:
    """A round now, and the contest that its pairing was computed from."""

    now: Contest
    then: Contest
    number: int

    @classmethod
    def of(cls, stored: "StoredEvent", contest: Contest, number: int) -> "AsPaired":
        version = contest.round(number).paired_on
        then = stored.contest_at(version, contest.group.id) if version else contest
        return cls(contest, then, number)

    @property
    def request(self) -> Request:
        round_ = self.then.round(self.number)
        fixed = hand_made(self.then, self.number)
        return Request(self.number, self.then.present(self.number), fixed, frozenset(round_.waived))

    def overview(self) -> Overview:
        return system_for(self.then.rules.system).overview(self.then, self.request)

    def answers(self, entrant: EntrantId, versus: EntrantId | None = None) -> list[Answer]:
        """Empty for an entrant who took no part in the engine's pairing."""
        return in_own_process(self.then.event, _answers, self.then, self.request, entrant, versus)

    def answers_here(self, entrant: EntrantId, versus: EntrantId | None = None) -> list[Answer]:
        """The same, without ever starting another process."""
        return _answers(self.then, self.request, entrant, versus)

    def changed_by_hand(self, entrant: EntrantId) -> Text | None:
        """What the engine gave this entrant, if the round now says otherwise."""
        was, now = self.then.round(self.number), self.now.round(self.number)
        before, after = was.match_of(entrant), now.match_of(entrant)
        if (before and before.sides) == (after and after.sides):
            return None
        if before is None and self.now.enters.teams:
            return say("The arbiter gave this match after the round had been paired.")
        if before is None:
            return say("The arbiter gave this game after the round had been paired.")
        first, second = map(self.then.name, before.sides)
        return say(
            "The arbiter changed this after the round had been paired. It was {a} – {b}.",
            a=first,
            b=second,
        )

    def changes_since(self) -> list[Text]:
        """What has changed in the pairing's inputs since it was made."""
        if self.then is self.now:
            return []
        return [*self._corrected_results(), *self._other_changes()]

    def _corrected_results(self) -> Iterator[Text]:
        for was, now in self._earlier_rounds():
            for old, new in _same_matches(was, now):
                for before, after in zip(old.games, new.games, strict=False):
                    if before.result != after.result:
                        yield self._corrected(now.number, new, before.result, after.result)

    def _corrected(self, n: int, match: Match, old: Result | None, new: Result | None) -> Text:
        show = notation_for(self.now.sport).show
        a, b = map(self.now.name, match.sides)
        told = {"n": n, "a": a, "b": b}
        told |= {key: show(each) for key, each in (("old", old), ("new", new)) if each}
        if old is None:
            return say(
                "Round {n}, {a} – {b}, was open when this round was paired, and is now {new}.",
                **told,
            )
        if new is None:
            return say(
                "Round {n}, {a} – {b}, was {old} when this round was paired, and is now open.",
                **told,
            )
        return say(
            "Round {n}, {a} – {b}, was {old} when this round was paired, and is now {new}.", **told
        )

    def _other_changes(self) -> Iterator[Text]:
        for was, now in self._earlier_rounds():
            if was.matches.keys() != now.matches.keys() or not was.byes.items() <= now.byes.items():
                yield (
                    say("The matches or byes of round {n} have changed since.", n=now.number)
                    if self.now.enters.teams
                    else say("The games or byes of round {n} have changed since.", n=now.number)
                )
        before = [each.id for each in self.then.entrants]
        known, after = set(before), [each.id for each in self.now.entrants]
        if late := [who for who in after if who not in known]:
            yield say("Entered since: {names}.", names=listed(map(self.now.name, late), most=4))
        staying = set(after)
        if [who for who in after if who in known] != [who for who in before if who in staying]:
            yield say("The starting numbers have changed since.")
        if _pairing_rules(self.then) != _pairing_rules(self.now):
            yield say("The pairing rules have changed since.")

    def _earlier_rounds(self) -> Iterator[tuple[Round, Round]]:
        return zip(self.then.group.rounds[: self.number - 1], self.now.group.rounds, strict=False)


def _same_matches(was: Round, now: Round) -> Iterator[tuple[Match, Match]]:
    for match in now.matches.values():
        old = was.matches.get(match.id)
        if old is not None and old is not match:
            yield old, match


def _pairing_rules(contest: Contest) -> object:
    rules = contest.rules
    apart = rules.keep_apart, rules.virtual_points
    return rules.system, rules.rounds, rules.scoring, rules.first_colour, rules.options, apart


def _answers(
    contest: Contest, request: Request, entrant: EntrantId, versus: EntrantId | None
) -> list[Answer]:
    if entrant not in request.present or versus not in (None, *request.present):
        return []
    system = system_for(contest.rules.system)
    if versus is None:
        return system.explain(contest, request, entrant)
    return [system.why_not(contest, request, entrant, versus)]
