"""The games of a section that count for rating, seen from each player's side."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from roundwise.model.event import Section
from roundwise.model.group import GroupId
from roundwise.model.people import PersonId
from roundwise.model.results import Colour, Outcome, Result
from roundwise.model.rounds import Game, LineUp, Match, RoundState, Side

_SCORES = {Outcome.WIN: 1.0, Outcome.DRAW: 0.5, Outcome.LOSS: 0.0}


class Played(NamedTuple):
    """One finished game. Whether it is rated is for ``rated`` to say."""

    game: Game
    result: Result
    """As it is to be rated."""
    group: GroupId | None = None
    round: int = 0
    """0 for an extra game, which belongs to no group."""

    @property
    def rated(self) -> bool:
        return self.result.played and self.result.rated and all(self.game.players)


class Turn(NamedTuple):
    """A rated game from one side."""

    played: Played
    side: Side

    @property
    def own(self) -> LineUp:
        return self.played.game.players[self.side]

    @property
    def opponents(self) -> LineUp:
        return self.played.game.players[1 - self.side]

    @property
    def score(self) -> float:
        """1, ½ or 0, whatever the event gives for a win."""
        return _SCORES[self.played.result.outcomes[self.side]]

    @property
    def colour(self) -> Colour | None:
        return self.played.game.colour(self.side)

    @property
    def single(self) -> bool:
        return len(self.own) == len(self.opponents) == 1


def result_to_rate(match: Match, game: Game) -> Result | None:
    """A verdict on a team match leaves its boards as they were played."""
    award = match.award if len(match.games) == 1 else None
    return game.rating_result or award or game.result


def finished_games(section: Section) -> Iterator[Played]:
    """Those of every phase and group, each board by itself, and then the extra games."""
    for group in (group for phase in section.phases for group in phase.groups):
        for round_ in group.rounds:
            if round_.state is RoundState.DRAFT:
                continue
            for match in round_.matches.values():
                for game in match.games:
                    if result := result_to_rate(match, game):
                        yield Played(game, result, group.id, round_.number)
    for extra in section.extra_games:
        if extra.result:
            white, black = extra.players
            yield Played(Game(((white,), (black,)), result=extra.result), extra.result)


def turns_by_player(games: Iterable[Played]) -> dict[PersonId, list[Turn]]:
    turns = defaultdict(list)
    for played in games:
        if played.rated:
            for side, line_up in enumerate(played.game.players):
                for person in line_up:
                    turns[person].append(Turn(played, side))
    return dict(turns)
