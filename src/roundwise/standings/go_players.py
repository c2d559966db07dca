"""The players of a team event as a contest of their own, since Go rates and ranks each board."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from roundwise.model.contest import Contest
from roundwise.model.group import Group
from roundwise.model.people import Entrant
from roundwise.model.results import Bye
from roundwise.model.rounds import Match, Round
from roundwise.model.rules import MatchFormat, MatchKind
from roundwise.standings.registry import FAMILIES

PLAYER_RANKING = "player_ranking"
"""In ``Rules.options``: the codes that rank the players, separated by blanks."""


def ranked_by(contest: Contest, codes: Sequence[str] | None) -> Contest:
    """The players of a team event if the first code is one of Go's for players, else itself."""
    own = next(family.names.split() for family in FAMILIES if family.module == "go")
    return as_individuals(contest) if codes and codes[0].upper() in own else contest


def as_individuals(contest: Contest) -> Contest:
    """Each board becomes a match. Players are numbered in order of entry."""
    rules = contest.rules
    if rules.match.kind is not MatchKind.BOARDS or contest.sport.players_a_side > 1:
        return contest
    people = sorted({member for entrant in contest.entrants for member in entrant.members})
    entrants = {who: Entrant(who, number, (who,)) for number, who in enumerate(people, 1)}
    ranking = tuple(rules.options.get(PLAYER_RANKING, "").split()) or ("NBW", "SOS", "SOSOS")
    phase = replace(
        contest.phase, rules=replace(rules, match=MatchFormat(), ranking=ranking, keep_apart=())
    )
    group = Group(contest.group.id, rounds=tuple(_round(contest, each) for each in contest.rounds))
    return Contest(contest.event, replace(contest.section, entrants=entrants), phase, group)


def _round(contest: Contest, round_: Round) -> Round:
    matches, byes, tables = {}, {}, count(1)
    for game in (game for match in round_.matches.values() for game in match.games):
        first, second = game.players
        if first and second:
            table = next(tables)
            matches[table] = Match(table, (first[0], second[0]), (game,), table)
        else:
            byes |= dict.fromkeys(first + second, Bye.FULL)
    for team, bye in round_.byes.items():
        byes |= dict.fromkeys(
            contest.entrant(team).members[: len(contest.rules.match.colours)], bye
        )
    return Round(round_.number, matches, byes)
