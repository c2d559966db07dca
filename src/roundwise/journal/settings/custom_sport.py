"""The command with which an organiser describes a sport of their own."""

from dataclasses import dataclass, replace
from fractions import Fraction

from roundwise.journal.changes import Together
from roundwise.journal.checks import one_line
from roundwise.journal.command import Command, Decision
from roundwise.journal.settings.fitting import FIXED_ONCE_PAIRED
from roundwise.journal.settings.setup import SetRules, SetSettings
from roundwise.model.contest import Contest, contest_of
from roundwise.model.errors import InvalidInput, Refused
from roundwise.model.event import Event
from roundwise.model.group import GroupId
from roundwise.model.results import Scoring
from roundwise.model.rules import Rules
from roundwise.model.sport import Sides, Sport, Venue
from roundwise.model.text import say
from roundwise.pairing.registry import SYSTEMS
from roundwise.sports.other import is_custom
from roundwise.sports.wording import sport_name

_FORMATS = ("global", "round-robin", "knockout", "double-elimination", "keizer")
_RANKINGS = {
    "outcome": ("PTS", "DE", "WON"),
    "goals": ("PTS", "GD", "GF", "H2H"),
    "rallies": ("PTS", "RD", "RF", "H2H"),
    "sets": ("PTS", "DUEL"),
}
_OWN_RANKINGS = {"knockout": ("KO",), "double-elimination": ("KO",), "keizer": ("KEIZER", "PTS")}


def formats() -> list[str]:
    """The pairing systems that suit any sport."""
    return [key for key in _FORMATS if key in SYSTEMS]


@dataclass(frozen=True)
class DescribeSport(Command):
    """Another notation or system brings its usual tie-breaks with it."""

    group: GroupId
    name: str
    system: str
    notation: str
    sides: Sides
    venue: Venue
    draws: bool
    points: tuple[Fraction, Fraction, Fraction]
    """For a win, a draw and a loss."""
    players_a_side: int = 1
    rated: bool = False
    """Elo ratings are kept."""
    confirmed: bool = False

    def decide(self, event: Event) -> Decision:
        contest = contest_of(event, self.group)
        if not is_custom(contest.sport):
            raise Refused(say("{sport} has rules of its own.", sport=sport_name(contest.sport)))
        if self.system not in (*formats(), contest.rules.system):
            raise InvalidInput(say("Please choose one of the options."))
        sport = self._sport(contest.sport)
        if contest.section.started and self.system != contest.rules.system:
            raise Refused(FIXED_ONCE_PAIRED)
        commands = (
            SetSettings(contest.section.id, replace(contest.section.settings, sport=sport)),
            SetRules(contest.phase.id, self._rules(contest), self.confirmed),
        )
        summary = say("Described the sport “{name}”.", id="sport.described", name=sport.name)
        return replace(Together(summary, commands).decide(event), summary=summary)

    def _sport(self, old: Sport) -> Sport:
        return replace(
            old,
            name=one_line(self.name, say("The sport’s name"), required=True),
            notation=self.notation,
            sides=self.sides,
            venue=self.venue,
            draws=self.draws,
            players_a_side=self.players_a_side,
            rating="elo" if self.rated else "",
        )

    def _rules(self, contest: Contest) -> Rules:
        old, (win, draw, loss) = contest.rules, self.points
        draw = draw if self.draws else loss
        rules = replace(old, system=self.system)
        if (win, draw, loss) != (old.scoring.win, old.scoring.draw, old.scoring.loss):
            rules = replace(rules, scoring=Scoring.of(win, draw, loss))
        was = _ranking(old.system, contest.sport.notation)
        now = _ranking(self.system, self.notation)
        return rules if was == now else replace(rules, ranking=now)


def _ranking(system: str, notation: str) -> tuple[str, ...]:
    return _OWN_RANKINGS.get(system) or _RANKINGS.get(notation, ("PTS",))
