"""Facts about rounds, their matches and their results."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from roundwise.journal.edits import using_ids, with_group, with_round, without
from roundwise.journal.fact import Fact, Path
from roundwise.model.contest import contest_of
from roundwise.model.event import Event
from roundwise.model.group import GroupId
from roundwise.model.people import EntrantId
from roundwise.model.results import Bye
from roundwise.model.rounds import Game, Match, MatchId, Round, RoundState


def in_table_order(matches: Iterable[Match]) -> dict[MatchId, Match]:
    """Matches that still wait for a table come last."""
    ordered = sorted(matches, key=lambda match: (match.table == 0, match.table, match.id))
    return {match.id: match for match in ordered}


def _players(games: Iterable[Game]) -> list[Path]:
    return [("person", who, "entered") for game in games for side in game.players for who in side]


@dataclass(frozen=True)
class RoundPaired(Fact, kind="round-paired"):
    group: GroupId
    round: Round

    def apply(self, event: Event) -> Event:
        contest = contest_of(event, self.group)
        group = replace(contest.group, rounds=(*contest.group.rounds, self.round))
        return using_ids(with_group(contest, group), self.round.matches)

    def inverse(self, before: Event) -> list[Fact]:
        return [RoundRemoved(self.group, self.round.number)]

    def touches(self, before: Event) -> list[Path]:
        return [("group", self.group, "round", self.round.number)]

    def needs(self, before: Event) -> list[Path]:
        contest = contest_of(before, self.group)
        return [
            ("group", self.group, "round"),
            ("group", self.group, "attendance"),
            ("phase", contest.phase.id, "rules"),
            ("section", contest.section.id, "numbers"),
            ("section", contest.section.id, "play"),
            *_players(game for match in self.round.matches.values() for game in match.games),
        ]


@dataclass(frozen=True)
class InRound(Fact):
    """A fact about a round that exists."""

    group: GroupId
    number: int

    def round_in(self, event: Event) -> Round:
        return contest_of(event, self.group).round(self.number)

    def path(self, *rest: str | int) -> Path:
        return ("group", self.group, "round", self.number, *rest)


@dataclass(frozen=True)
class RoundRemoved(InRound, kind="round-removed"):
    """Only ever the last round."""

    def apply(self, event: Event) -> Event:
        contest = contest_of(event, self.group)
        return with_group(contest, replace(contest.group, rounds=contest.group.rounds[:-1]))

    def inverse(self, before: Event) -> list[Fact]:
        return [RoundPaired(self.group, self.round_in(before))]

    def touches(self, before: Event) -> list[Path]:
        return [self.path()]


@dataclass(frozen=True)
class RoundStateSet(InRound, kind="round-state-set"):
    state: RoundState

    def apply(self, event: Event) -> Event:
        contest = contest_of(event, self.group)
        return with_round(contest, replace(contest.round(self.number), state=self.state))

    def inverse(self, before: Event) -> list[Fact]:
        return [replace(self, state=self.round_in(before).state)]

    def touches(self, before: Event) -> list[Path]:
        return [self.path("state")]

    def needs(self, before: Event) -> list[Path]:
        return [self.path()]


@dataclass(frozen=True)
class BoardsChanged(InRound, kind="boards-changed"):
    """Part of a round's pairing is replaced. A bye of ``None`` is taken away."""

    matches: tuple[Match, ...]
    removed: tuple[MatchId, ...]
    byes: Mapping[EntrantId, Bye | None]
    by_hand: tuple[EntrantId, ...] = ()
    """Those of ``byes`` that the arbiter gave."""

    def apply(self, event: Event) -> Event:
        contest = contest_of(event, self.group)
        round_ = contest.round(self.number)
        changed = {match.id: match for match in self.matches}
        matches = in_table_order((without(round_.matches, self.removed) | changed).values())
        byes = {who: bye for who, bye in {**round_.byes, **self.byes}.items() if bye}
        by_hand = set(round_.byes_by_hand).difference(self.byes).union(self.by_hand)
        round_ = replace(round_, matches=matches, byes=byes, byes_by_hand=tuple(sorted(by_hand)))
        return using_ids(with_round(contest, round_), changed)

    def inverse(self, before: Event) -> list[Fact]:
        round_ = self.round_in(before)
        new = tuple(match.id for match in self.matches if match.id not in round_.matches)
        byes = {entrant: round_.byes.get(entrant) for entrant in self.byes}
        by_hand = tuple(who for who in round_.byes_by_hand if who in byes)
        matches = self._replaced(before)
        return [replace(self, matches=matches, removed=new, byes=byes, by_hand=by_hand)]

    def touches(self, before: Event) -> list[Path]:
        matches = (*self.matches, *self._replaced(before))
        return [
            *(self.path("match", match.id) for match in matches),
            *(self.path("table", match.table) for match in matches if match.table),
            *(self.path("place", entrant) for entrant in self._entrants(matches)),
        ]

    def needs(self, before: Event) -> list[Path]:
        entrants: list[Path] = [("entrant", who) for who in self._entrants(self.matches)]
        games = (game for match in self.matches for game in match.games)
        return [self.path("state"), *entrants, *_players(games)]

    def _replaced(self, before: Event) -> tuple[Match, ...]:
        known = self.round_in(before).matches
        ids = (*self.removed, *(match.id for match in self.matches))
        return tuple(known[match] for match in ids if match in known)

    def _entrants(self, matches: Iterable[Match]) -> set[EntrantId]:
        return {*self.byes, *(entrant for match in matches for entrant in match.entrants)}


@dataclass(frozen=True)
class GameSet(InRound, kind="game-set"):
    """A result, or anything else about one game."""

    match: MatchId
    index: int
    game: Game

    def apply(self, event: Event) -> Event:
        contest = contest_of(event, self.group)
        round_ = contest.round(self.number)
        match = round_.matches[self.match]
        games = (*match.games[: self.index], self.game, *match.games[self.index + 1 :])
        matches = {**round_.matches, match.id: replace(match, games=games)}
        return with_round(contest, replace(round_, matches=matches))

    def inverse(self, before: Event) -> list[Fact]:
        return [replace(self, game=self.round_in(before).matches[self.match].games[self.index])]

    def touches(self, before: Event) -> list[Path]:
        return [self.path("match", self.match, "game", self.index)]

    def needs(self, before: Event) -> list[Path]:
        paths = [self.path("state"), *_players([self.game])]
        if self.game.result:
            paths.append(("section", contest_of(before, self.group).section.id, "play"))
        return paths
