"""The teams of an OpenGotha file. It stores no matches, so they are found among its games."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import count
from typing import NamedTuple

from roundwise.formats.opengotha.players import Player, Players
from roundwise.formats.opengotha.tree import Tree
from roundwise.formats.opengotha.vocabulary import OURS
from roundwise.model.assemble import assemble
from roundwise.model.contest import Contest
from roundwise.model.errors import Remark
from roundwise.model.event import Event
from roundwise.model.limits import MAX_ROUNDS
from roundwise.model.matches.form import MatchFormat, MatchKind
from roundwise.model.matches.team_match import MAX_BOARDS, empty_board_result
from roundwise.model.people import Entrant, EntrantId, Person, PersonId
from roundwise.model.results import DOUBLE_FORFEIT, Bye, Scoring
from roundwise.model.rounds import Game, LineUp, Match, Round
from roundwise.model.text import listed, say, say_count
from roundwise.standings.go.players import AWAY, HEAD_START, PLAYER_RANKING

MEMBER, TEAM_BYE, MATCH_WIN = (OURS + name for name in ("Member", "bye", "match_win"))


class _Team(NamedTuple):
    name: str
    boards: dict[tuple[int, int], PersonId]
    """By round and board. Round 0 holds for every round that has no entry of its own."""
    members: list[PersonId]
    """The squad with its reserves, where one of our own files states it."""

    def on(self, number: int, board: int) -> LineUp:
        player = self.boards.get((number, board)) or self.boards.get((0, board))
        return (player,) if player else ()

    @property
    def squad(self) -> tuple[PersonId, ...]:
        return tuple(
            dict.fromkeys((*self.members, *(self.boards[key] for key in sorted(self.boards))))
        )


class _NoMatch(Exception):
    """A game that is no board of a match between two teams."""


def as_teams(
    single: Contest, tree: Tree, players: Players, ranking: tuple[str, ...], remarks: list[Remark]
) -> Event:
    """The team event, or the individual one with a remark if the games do not form matches."""
    general = tree.one("TeamGeneralParameterSet")
    size = general.whole("teamSize", 4, 1, MAX_BOARDS)
    teams = _teams(tree, players, size)
    squads = [member for team in teams.values() for member in team.squad]
    try:
        if not teams or len(squads) != len(set(squads)):
            raise _NoMatch
        rounds = [_round(each, teams, size) for each in single.rounds]
    except _NoMatch:
        reason = say("The teams are left out, because the games do not all form team matches.")
        remarks.append(Remark(reason, tree.one("Team").line))
        return single.event
    if alone := [players.every[who].person.name for who in sorted(players.every.keys() - squads)]:
        reason = say("Left out for being in no team: {names}.", names=listed(alone, most=5))
        remarks.append(Remark(reason))
    if empty := len(tree.every("Team")) - len(teams):
        reason = say_count(
            "{n} team without players is left out.",
            "{n} teams without players are left out.",
            empty,
        )
        remarks.append(Remark(reason))
    match_points = replace(
        Scoring.of(2, 1), allocated_bye=Fraction(general.whole(TEAM_BYE, 0, 0, 2))
    )
    win_rule = general.word(MATCH_WIN, "majority", ("MAJORITY", "MORE")).lower()
    own = {"match_win": win_rule, PLAYER_RANKING: " ".join(single.rules.ranking)}
    rules = replace(
        single.rules,
        system="global",
        match=MatchFormat(MatchKind.BOARDS, ("WB" * size)[:size], match_points),
        ranking=ranking,
        options={**single.rules.options, **own},
    )
    return assemble(
        single.event.details,
        single.section.settings,
        rules,
        (_member(players.every[who], single) for who in sorted(squads)),
        (Entrant(who, n, team.squad, team.name) for n, (who, team) in enumerate(teams.items(), 1)),
        rounds,
        attendance={
            who: single.attendance(team.squad[0])
            for who, team in teams.items()
            if all(member in single.group.attendance for member in team.squad)
        },
    )


def _member(player: Player, single: Contest) -> Person:
    """The team is now the entrant, so the person keeps what the individual standings need."""
    idle = (n for n, line in enumerate(single.cards[player.entrant.id], 1) if line.bye)
    away = " ".join(str(number) for number in idle if not player.takes_part(number))
    own = {AWAY: away, HEAD_START: str(player.entrant.head_start or "")}
    extras = {**player.person.extras, **{key: text for key, text in own.items() if text}}
    return replace(player.person, extras=extras)


def _teams(tree: Tree, players: Players, size: int) -> dict[EntrantId, _Team]:
    """In the order of their numbers, with ids after those of the players."""
    elements = sorted(tree.every("Team"), key=lambda each: each.whole("teamNumber", 0, 0, 10**6))
    teams = {
        id(each): _Team(each.text("teamName") or f"Team {number}", {}, [])
        for number, each in enumerate(elements, 1)
    }
    for board in tree.every("Board"):
        if id(board.parent) in teams and board.text("player"):
            number = board.whole("roundNumber", 0, 0, MAX_ROUNDS)
            place = board.whole("boardNumber", None, 1, MAX_BOARDS)
            if place <= size:
                teams[id(board.parent)].boards[number, place] = players.named(board, "player")
    for member in tree.every(MEMBER):
        if id(member.parent) in teams:
            teams[id(member.parent)].members.append(players.named(member, "player"))
    manned = (team for team in teams.values() if team.boards)
    return dict(zip(count(len(players.every) + 1), manned))


def _round(single: Round, teams: Mapping[EntrantId, _Team], size: int) -> Round:
    seats = {
        player: (who, board)
        for who, team in teams.items()
        for board in range(1, size + 1)
        for player in team.on(single.number, board)
    }
    meetings: dict[frozenset[EntrantId], dict[int, Match]] = {}
    for match in single.matches.values():
        if not all(player in seats for player in match.sides):
            raise _NoMatch
        (one, board), (other, their_board) = (seats[player] for player in match.sides)
        if one == other or board != their_board:
            raise _NoMatch
        meetings.setdefault(frozenset((one, other)), {})[board] = match
    playing = [who for meeting in meetings for who in meeting]
    if len(playing) != len(set(playing)):
        raise _NoMatch
    matches = {}
    for table, boards in enumerate(meetings.values(), 1):
        top = boards[min(boards)]
        first, second = (seats[player][0] for player in top.sides)
        line_ups = [
            (teams[first].on(single.number, board), teams[second].on(single.number, board))
            for board in range(1, size + 1)
        ]
        matches[top.id] = Match(top.id, (first, second), _games(line_ups, boards), table)
    byes = {}
    for who in (who for who in teams if who not in playing):
        if kinds := {single.byes[each] for each in teams[who].squad if each in single.byes}:
            byes[who] = next(bye for bye in Bye if bye in kinds)
    return Round(single.number, matches, byes)


def _games(
    line_ups: Sequence[tuple[LineUp, LineUp]], boards: Mapping[int, Match]
) -> tuple[Game, ...]:
    games = []
    for board, players in enumerate(line_ups, 1):
        if board not in boards:
            games.append(
                Game(players, (board - 1) % 2, empty_board_result(players) or DOUBLE_FORFEIT)
            )
        elif (game := boards[board].games[0]).players == players:
            games.append(game)
        else:
            white = None if game.white is None else 1
            result = game.result and game.result.mirrored
            games.append(replace(game, players=players, white=white, result=result))
    return tuple(games)
