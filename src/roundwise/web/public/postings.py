"""Where everybody plays in a round, by name."""

from collections.abc import Iterator
from typing import NamedTuple

from roundwise.journal.players.numbering import alphabetical
from roundwise.model.card import Line
from roundwise.model.contest import Contest
from roundwise.model.people import EntrantId
from roundwise.model.results import Bye, Colour
from roundwise.model.rounds import Game, Match, Round, Side
from roundwise.model.sport import Sides
from roundwise.model.text import Text, say
from roundwise.pairing.handicap import conditions, handicap_options
from roundwise.reports import phrases
from roundwise.sports.wording import side_names
from roundwise.views.rounds import round_for


class Posting(NamedTuple):
    entrant: EntrantId
    name: str
    table: str = ""
    colour: Colour | None = None
    side: Text | str = ""
    """The colour in words, or Home or Away."""
    handicap: Text | str = ""
    opponent: str = ""
    bye: Bye | None = None
    team: str = ""
    """The team of one board's player, or the players of a pair that has a name."""
    partner: str = ""
    conditions: Text | str = ""
    """Stones and komi, in a sport with handicaps."""


def postings(contest: Contest, round_: Round | None, boards: bool = False) -> list[Posting]:
    """Everybody's, in alphabetical order. ``boards`` adds the players of a team match."""
    found = []
    for entrant in contest.cards:
        # In a bracket a match may begin while others of the round before are still in play.
        own = round_for(contest, entrant, round_) if contest.rules.traits.elimination else round_
        found.append(posting(contest, own, entrant)._replace(team=_named_pair(contest, entrant)))
        if own and boards and contest.enters.on_boards:
            found += _boards(contest, contest.cards[entrant][own.number - 1])
    return sorted(found, key=lambda each: alphabetical(each.name))


def posting(contest: Contest, round_: Round | None, entrant: EntrantId) -> Posting:
    name = contest.name(entrant)
    if round_ is None:
        return Posting(entrant, name)
    line = contest.cards[entrant][round_.number - 1]
    if line.match is None:
        return Posting(entrant, name, bye=line.bye)
    match, side, teams = line.match, line.side, contest.enters.on_boards
    game = match.games[0] if teams else _game_in_play(match)
    colour, sport = game.colour(side), contest.sport
    return Posting(
        entrant,
        name,
        str(match.table or "–"),
        colour,
        say("{colour} on board 1", colour=colour.label)
        if colour and teams
        else _side(contest, game, side),
        "" if teams else _handicap(game),
        phrases.side_name(contest, match, 1 - side).text,
        partner="".join(contest.name(each) for each in match.entrants[side::2] if each != entrant),
        conditions=conditions(handicap_options(sport), game.handicap)
        if sport.handicaps and not teams
        else "",
    )


def _named_pair(contest: Contest, entrant: EntrantId) -> str:
    if contest.enters.on_boards or not contest.entrant(entrant).name:
        return ""
    return phrases.line_up_name(contest, contest.entrant(entrant).members).text


def _game_in_play(match: Match) -> Game:
    return next((game for game in match.games if not game.result), match.games[-1])


def _boards(contest: Contest, line: Line) -> Iterator[Posting]:
    match, side = line.match, line.side
    if match is None:
        return
    for board, game in enumerate(match.games, 1):
        for person in game.players[side]:
            yield Posting(
                match.sides[side],
                contest.event.people[person].name,
                f"{match.table or '–'}.{board}",
                game.colour(side),
                _side(contest, game, side),
                _handicap(game),
                phrases.line_up_name(contest, game.players[1 - side]).text or "–",
                team=contest.name(match.sides[side]),
            )


def _side(contest: Contest, game: Game, side: Side) -> Text | str:
    if colour := game.colour(side):
        return colour.label
    return side_names(contest.sport)[side] if contest.sport.sides is Sides.HOME_AWAY else ""


def _handicap(game: Game) -> Text | str:
    return say("Handicap {stones}", stones=game.handicap) if game.handicap else ""
