"""A round by score groups: what the rules knew about each player when it was paired."""

from fractions import Fraction
from itertools import groupby

from roundwise.model.contest import Contest
from roundwise.model.text import Text, say
from roundwise.pairing.dutch.players import DOWN, UP, Histories, Player, Strength
from roundwise.pairing.swiss.history import COLOURS
from roundwise.pairing.swiss.wording import initials, show_score
from roundwise.pairing.system import Overview, Request

_FLOATS = {DOWN: say("Moved down"), UP: say("Played up")}


def players_by_score(contest: Contest, request: Request) -> dict[Fraction, list[Player]]:
    """Everybody present, in rank order. It pairs nothing, so it cannot fail."""
    histories = Histories(contest, request.number)
    players = sorted(histories.players(request.present).values(), key=lambda each: each.rank)
    groups = groupby(players, lambda each: each.score)
    return {Fraction(score, histories.units.scale): list(group) for score, group in groups}


def overview(contest: Contest, request: Request) -> Overview:
    columns = (say("Colours"), say("Due"), say("Last round"), say("Round before"), say("Notes"))
    groups = (
        (show_score(score), {each.entrant: _cells(each) for each in players})
        for score, players in players_by_score(contest, request).items()
    )
    return Overview(columns, tuple(groups))


def _cells(player: Player) -> tuple[Text | str, ...]:
    due: Text | str = ""
    if player.wants:
        colour = COLOURS[player.wants].label
        due = {
            Strength.MILD: say("{colour}, mildly", colour=colour),
            Strength.STRONG: say("{colour}, strongly", colour=colour),
            Strength.ABSOLUTE: say("{colour}, absolutely", colour=colour),
        }[player.strength]
    note: Text | str = say("Cannot have the bye") if player.free_win else ""
    if player.topscorer:
        note = say("Topscorer, cannot have the bye") if note else say("Topscorer")
    return initials(player.colours), due, *(_FLOATS.get(each, "") for each in player.floats), note
