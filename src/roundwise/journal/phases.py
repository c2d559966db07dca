"""Commands that add a phase after the last, say who goes into it, and take it away again."""

from dataclasses import dataclass, replace

from roundwise.journal.changes import apply_facts
from roundwise.journal.command import UNCHANGED, Command, Decision
from roundwise.journal.draws import with_options
from roundwise.journal.edits import phase_contest
from roundwise.journal.fact import Fact
from roundwise.journal.facts.phases import DrawSet, PhaseAdded, PhaseRemoved
from roundwise.journal.facts.rounds import RoundRemoved
from roundwise.model.bracket import is_bracket
from roundwise.model.contest import Contest, contest_of
from roundwise.model.errors import InvalidInput, Refused
from roundwise.model.event import Event, Phase, PhaseId, SectionId
from roundwise.model.group import Group
from roundwise.model.options import read_options, write_options
from roundwise.model.rules import MatchKind, Rules
from roundwise.model.text import say
from roundwise.pairing.qualifying import Qualifying, earned_draw, neighbour
from roundwise.pairing.registry import system_for
from roundwise.sports.notations import notation_for

LATER_PHASES = {
    "knockout": say("Knockout"),
    "double-elimination": say("Double elimination"),
    "round-robin": say("Final group"),
}
"""The systems that can follow another, and what such a phase is called."""


def can_be_followed(contest: Contest) -> bool:
    features = system_for(contest.rules.system).features
    return not is_bracket(contest.rules) and "changing-partners" not in features


@dataclass(frozen=True)
class AddPhase(Command):
    section: SectionId
    system: str
    qualifiers: int
    """From each group of the phase before."""
    best_next: int = 0

    def decide(self, event: Event) -> Decision:
        last = phase_contest(event, event.section(self.section).phases[-1].id)
        if self.system not in LATER_PHASES:
            raise InvalidInput(say("A later phase is a knockout or a final group."))
        if not can_be_followed(last):
            raise Refused(say("No phase can follow this one."))
        rules = _rules_after(last, self.system, _checked(self.qualifiers, self.best_next))
        group = Group(event.next_id + 1, draw=())
        phase = Phase(event.next_id, rules, (group,), str(LATER_PHASES[self.system]))
        facts: list[Fact] = [PhaseAdded(self.section, phase)]
        facts += _drawn_afresh(contest_of(apply_facts(event, facts), group.id))
        return Decision(say("Added the phase “{name}”.", name=phase.name), facts)


def _checked(qualifiers: int, best_next: int) -> dict[str, str]:
    options = write_options(Qualifying(qualifiers, best_next))
    read_options(Qualifying, options)
    return options


def _rules_after(last: Contest, system: str, qualifying: dict[str, str]) -> Rules:
    """Points and the form of a match carry over."""
    old, options = last.rules, {**last.rules.options, **qualifying}
    rules = Rules(system, 1, old.scoring, old.match, ("KO",), old.edition, options=options)
    if is_bracket(rules):
        typed_scores = bool(notation_for(last.sport).example)
        return replace(
            rules, options=options | {"play_off": "arbiter"} if typed_scores else options
        )
    score = "MPTS" if old.match.kind is MatchKind.BOARDS else "PTS"
    ranking = old.ranking if old.fixed_schedule else (score, "SB", "DE")
    return replace(rules, ranking=ranking, fixed_schedule=True, options=options | {"cycles": "1"})


def _drawn_afresh(contest: Contest) -> list[Fact]:
    draw = earned_draw(contest)
    if draw == contest.group.draw:
        return []
    drafts = [RoundRemoved(contest.group.id, 1)] if contest.group.rounds else []
    return [*drafts, DrawSet(contest.group.id, draw)]


def _not_begun(event: Event, phase: PhaseId) -> Contest:
    contest = phase_contest(event, phase)
    if not neighbour(contest, -1):
        raise Refused(say("Everybody plays in the first phase."))
    if contest.rounds:
        raise Refused(say("“{name}” has begun.", name=contest.phase.name))
    return contest


@dataclass(frozen=True)
class SetQualifiers(Command):
    phase: PhaseId
    qualifiers: int
    best_next: int = 0

    def decide(self, event: Event) -> Decision:
        contest = _not_begun(event, self.phase)
        facts = with_options(contest, _checked(self.qualifiers, self.best_next))
        if not facts:
            return UNCHANGED
        facts += _drawn_afresh(contest_of(apply_facts(event, facts), contest.group.id))
        return Decision(say("Changed who goes into “{name}”.", name=contest.phase.name), facts)


@dataclass(frozen=True)
class RemovePhase(Command):
    phase: PhaseId

    def decide(self, event: Event) -> Decision:
        contest = _not_begun(event, self.phase)
        if neighbour(contest, 1):
            raise Refused(say("Remove the last phase first."))
        summary = say("Removed the phase “{name}”.", name=contest.phase.name)
        return Decision(summary, [PhaseRemoved(contest.section.id)])
