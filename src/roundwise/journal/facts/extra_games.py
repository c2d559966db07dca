"""Facts about games outside the standings."""

from dataclasses import dataclass, replace

from roundwise.journal.edits import using_ids, with_section
from roundwise.journal.fact import Fact, Path
from roundwise.model.event import Event, SectionId
from roundwise.model.extra_games import ExtraGame


def _with_games(event: Event, section: SectionId, without: int, *added: ExtraGame) -> Event:
    old = event.section(section)
    kept = (game for game in old.extra_games if game.id != without)
    games = tuple(sorted((*kept, *added), key=lambda game: game.id))
    return with_section(event, replace(old, extra_games=games))


def _as_it_was(before: Event, section: SectionId, game: int) -> list[Fact]:
    old = (each for each in before.section(section).extra_games if each.id == game)
    return [next((ExtraGameSet(section, each) for each in old), ExtraGameRemoved(section, game))]


@dataclass(frozen=True)
class ExtraGameSet(Fact, kind="extra-game-set"):
    section: SectionId
    game: ExtraGame

    def apply(self, event: Event) -> Event:
        return using_ids(_with_games(event, self.section, self.game.id, self.game), [self.game.id])

    def inverse(self, before: Event) -> list[Fact]:
        return _as_it_was(before, self.section, self.game.id)

    def touches(self, before: Event) -> list[Path]:
        return [("section", self.section, "extra-game", self.game.id)]

    def needs(self, before: Event) -> list[Path]:
        return [("person", person) for person in self.game.players]


@dataclass(frozen=True)
class ExtraGameRemoved(Fact, kind="extra-game-removed"):
    section: SectionId
    game: int

    def apply(self, event: Event) -> Event:
        return _with_games(event, self.section, self.game)

    def inverse(self, before: Event) -> list[Fact]:
        return _as_it_was(before, self.section, self.game)

    def touches(self, before: Event) -> list[Path]:
        return [("section", self.section, "extra-game", self.game)]
