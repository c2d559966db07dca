"""Commands that choose a section's format, add a later phase, and say who goes into it."""

from dataclasses import dataclass, replace

from roundwise.journal.changes import apply_facts
from roundwise.journal.command import UNCHANGED, Command, Decision
from roundwise.journal.consequences.consequence import About, Kind
from roundwise.journal.edits import phase_contest
from roundwise.journal.fact import Fact
from roundwise.journal.facts.phases import DrawSet, PhaseAdded, PhaseRemoved
from roundwise.journal.facts.rounds import RoundRemoved
from roundwise.journal.facts.setup import RulesSet
from roundwise.journal.schedules.draws import with_options
from roundwise.journal.settings.fitting import stands_alone
from roundwise.model.contest import Contest, contest_of
from roundwise.model.errors import InvalidInput, Refused
from roundwise.model.event import Event, Phase, PhaseId, SectionId
from roundwise.model.group import Group
from roundwise.model.options import read_options, write_options
from roundwise.model.rules import Rules
from roundwise.model.text import say
from roundwise.pairing.registry import system_for
from roundwise.pairing.schedules.qualifying import Qualifying, earned_draw, neighbour
from roundwise.pairing.schedules.quota import quota_faults
from roundwise.sports.notations import notation_for
from roundwise.sports.schedules import usual_options
from roundwise.standings.registry import look_up, usable

DRAWN_SYSTEMS = {
    "knockout": say("Knockout"),
    "double-elimination": say("Double elimination"),
    "round-robin": say("Final group"),
}
"""With what each is called as a later phase."""


def _has_fixed_sides(contest: Contest) -> bool:
    return not contest.rules.traits.changing_partners


def can_be_followed(contest: Contest) -> bool:
    return not stands_alone(contest.rules)


def can_change_format(contest: Contest) -> bool:
    plain = len(contest.section.phases) == 1 and contest.group.draw is None
    return plain and not contest.section.started and _has_fixed_sides(contest)


@dataclass(frozen=True)
class AddPhase(Command):
    section: SectionId
    system: str
    qualifiers: int
    """From each group of the phase before."""
    best_next: int = 0

    def decide(self, event: Event) -> Decision:
        last = phase_contest(event, event.section(self.section).phases[-1].id)
        if not can_be_followed(last):
            raise Refused(say("No phase can follow this one."))
        rules = _rules_for(last, self.system)
        qualifying = _checked(self.qualifiers, self.best_next)
        rules = replace(rules, options={**rules.options, **qualifying})
        group = Group(event.next_id + 1, draw=())
        phase = Phase(event.next_id, rules, (group,), str(DRAWN_SYSTEMS[self.system]))
        facts: list[Fact] = [PhaseAdded(self.section, phase)]
        added = contest_of(apply_facts(event, facts), group.id)
        summary = say("Added the phase “{name}”.", id="phase.added", name=phase.name)
        return Decision(summary, [*facts, *_drawn_afresh(added)], quota_faults(added))


def _checked(qualifiers: int, best_next: int) -> dict[str, str]:
    options = write_options(Qualifying(qualifiers, best_next))
    read_options(Qualifying, options)
    return options


def _rules_for(contest: Contest, system: str) -> Rules:
    """The contest's points and form of match, under a system with a draw."""
    if system not in DRAWN_SYSTEMS:
        raise InvalidInput(say("Choose a round robin, a knockout or a double elimination."))
    old = contest.rules
    rules = Rules(system, 1, old.scoring, old.match, ("KO",), old.edition, options=old.options)
    usual = usual_options(contest.sport, rules)
    if rules.traits.elimination:
        by_scores = {"play_off": "arbiter"} if notation_for(contest.sport).example else {}
        return replace(rules, options={**usual, **by_scores, **old.options})
    options = {**usual, **old.options, "cycles": "1"}
    rules = replace(rules, fixed_schedule=True, options=options)
    return replace(rules, ranking=_league_ranking(contest, rules))


def _league_ranking(contest: Contest, rules: Rules) -> tuple[str, ...]:
    """The criteria that still make sense when everybody meets everybody."""
    league = replace(contest, phase=replace(contest.phase, rules=rules))
    codes, _ = usable(contest.rules.ranking)
    kept = tuple(code for code in codes if look_up(code)[1].suits(league))
    if kept[:1] == codes[:1] and kept[1:]:
        return kept
    return ("MPTS", "GPTS", "EDE") if rules.form.line_ups else ("PTS", "SB", "DE")


@dataclass(frozen=True)
class SetFormat(Command):
    """Play a section that has not begun as a round robin or a bracket, whatever its sport."""

    section: SectionId
    system: str

    def decide(self, event: Event) -> Decision:
        section = event.section(self.section)
        contest = phase_contest(event, section.phases[0].id)
        if self.system == contest.rules.system:
            return UNCHANGED
        if not can_change_format(contest):
            raise Refused(
                say(
                    "The format is fixed once there are rounds, groups or finals.",
                    id="format.fixed",
                )
            )
        rules = _rules_for(contest, self.system)
        summary = say(
            "Changed the format: {system}.",
            id="format.changed",
            system=system_for(self.system).title,
        )
        return Decision(summary, [RulesSet(contest.phase.id, rules)])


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
        raise Refused(say("“{name}” has begun.", id="phase.begun", name=contest.phase.name))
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
        changed = contest_of(apply_facts(event, facts), contest.group.id)
        return Decision(
            say(
                "Changed who goes into “{name}”.",
                id="phase.qualifiers-changed",
                name=contest.phase.name,
            ),
            [*facts, *_drawn_afresh(changed)],
            quota_faults(changed),
            about=About(kinds=(Kind.QUALIFIERS,)),
        )


@dataclass(frozen=True)
class RemovePhase(Command):
    phase: PhaseId

    def decide(self, event: Event) -> Decision:
        contest = _not_begun(event, self.phase)
        if neighbour(contest, 1):
            raise Refused(say("Remove the last phase first."))
        summary = say("Removed the phase “{name}”.", id="phase.removed", name=contest.phase.name)
        return Decision(summary, [PhaseRemoved(contest.section.id)])
