"""Commands for games that are rated but touch no standings."""

from dataclasses import dataclass, replace

from roundwise.journal.changes import apply_facts
from roundwise.journal.checks import no_longer_entered
from roundwise.journal.command import UNCHANGED, Command, Decision
from roundwise.journal.fact import Fact
from roundwise.journal.facts.entries import PeopleSet
from roundwise.journal.facts.extra_games import ExtraGameRemoved, ExtraGameSet
from roundwise.journal.players.removal import people_gone
from roundwise.journal.players.roster import tidied
from roundwise.model.contest import Contest
from roundwise.model.errors import InvalidInput, NotFound
from roundwise.model.event import Event, SectionId
from roundwise.model.extra_games import ExtraGame
from roundwise.model.people import Person, PersonId
from roundwise.model.results import DRAWN, FIRST_WINS, SECOND_WINS, Result
from roundwise.model.text import Mention, say


@dataclass(frozen=True)
class AddExtraGame(Command):
    """Each player is somebody in the event, or a guest, whose id is ignored."""

    section: SectionId
    white: PersonId | Person
    black: PersonId | Person
    result: Result | None = None

    def decide(self, event: Event) -> Decision:
        teams = not event.section(self.section).enters.people
        _check_result(self.result)
        white, black = (
            _player(event, each, new, team=teams)
            for new, each in enumerate((self.white, self.black), event.next_id + 1)
        )
        if white.id == black.id:
            raise InvalidInput(
                say("A match needs two different teams.")
                if teams
                else say("A game needs two different players.")
            )
        guests = tuple(each for each in (white, black) if each.id not in event.people)
        facts: list[Fact] = [PeopleSet(guests)] if guests else []
        game = ExtraGame(event.next_id, (white.id, black.id), self.result)
        summary = say(
            "Added the extra game {a} – {b}.",
            id="extra-game.added",
            a=white.mention,
            b=black.mention,
        )
        return Decision(summary, [*facts, ExtraGameSet(self.section, game)])


def _player(event: Event, given: PersonId | Person, new: PersonId, *, team: bool) -> Person:
    if isinstance(given, Person):
        return replace(tidied(given), id=new)
    if given not in event.people:
        raise no_longer_entered(team=team)
    return event.people[given]


def _check_result(result: Result | None) -> None:
    if result not in (None, FIRST_WINS, DRAWN, SECOND_WINS):
        raise InvalidInput(say("An extra game is won, drawn or lost over the board."))


def _find(event: Event, game: int) -> tuple[SectionId, ExtraGame, dict[str, Mention]]:
    for section in event.sections:
        for each in section.extra_games:
            if each.id == game:
                white, black = (event.people[who].mention for who in each.players)
                return section.id, each, {"a": white, "b": black}
    raise NotFound(say("That extra game is no longer in this event."))


@dataclass(frozen=True)
class RecordExtraResult(Command):
    game: int
    result: Result | None

    def decide(self, event: Event) -> Decision:
        section, game, names = _find(event, self.game)
        _check_result(self.result)
        if game.result == self.result:
            return UNCHANGED
        summary = say(
            "Changed the result of the extra game {a} – {b}.",
            id="extra-game.result-changed",
            **names,
        )
        return Decision(summary, [ExtraGameSet(section, replace(game, result=self.result))])


@dataclass(frozen=True)
class RemoveExtraGame(Command):
    """A guest who has no other game goes with it."""

    game: int

    def decide(self, event: Event) -> Decision:
        section, game, names = _find(event, self.game)
        facts: list[Fact] = [ExtraGameRemoved(section, game.id)]
        facts += people_gone(apply_facts(event, facts), game.players)
        return Decision(
            say("Removed the extra game {a} – {b}.", id="extra-game.removed", **names), facts
        )


def has_extra_games(contest: Contest) -> bool:
    """Go's ratings need a handicap, and doubles four players, which an extra game lacks."""
    sport = contest.sport
    suits = bool(sport.rating) and sport.players_a_side == 1 and not sport.handicaps
    return (suits and sport.notation == "outcome") or bool(contest.section.extra_games)
