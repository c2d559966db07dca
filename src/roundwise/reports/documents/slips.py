"""Result slips: one for each game, for both players to sign."""

from roundwise.model.contest import Contest
from roundwise.model.rounds import Match
from roundwise.model.text import Text, say
from roundwise.pairing.handicap import conditions, handicap_options
from roundwise.reports import phrases
from roundwise.reports.document import Document, Signer, Slip, Slips
from roundwise.reports.printable import Order, Printable, Scope
from roundwise.sports.notations import notation_for
from roundwise.sports.wording import side_names, venue_name


def build(contest: Contest, order: Order) -> Document:
    round_ = contest.round(order.round)
    notation = notation_for(contest.sport)
    common = [notation.show(each.result) for each in notation.choices() if each.common]
    choices = [] if notation.example else common
    slips = [
        Slip(
            _place(contest, round_.number, match, index),
            (_signer(contest, match, index, 0), _signer(contest, match, index, 1)),
            choices,
            conditions(handicap_options(contest.sport), game.handicap)
            if contest.sport.handicaps
            else "",
            order.links.get((match.id, index), ""),
            in_sets=len(notation.example.split()) > 1,
        )
        for match in round_.matches.values()
        for index, game in enumerate(match.games)
    ]
    return Document(
        contest.event.details.name,
        say("Round {number} result slips", number=round_.number),
        [Slips(slips)],
        contest.title,
        stamp=phrases.draft_stamp(round_),
    )


def _place(contest: Contest, number: int, match: Match, index: int) -> Text:
    table = str(match.table or "____") + (f".{index + 1}" if len(match.games) > 1 else "")
    venue = venue_name(contest.sport)
    return say("{venue} {table} · Round {number}", venue=venue, table=table, number=number)


def _signer(contest: Contest, match: Match, index: int, side: int) -> Signer:
    game = match.games[index]
    colour = game.colour(side)
    role = colour.label if colour else side_names(contest.sport)[side]
    if not contest.enters.on_boards:
        return Signer(role, phrases.side_name(contest, match, side))
    role = say("{side} · {team}", side=role, team=contest.name(match.sides[side]))
    return Signer(role, phrases.line_up_name(contest, game.players[side]))


PRINTABLE = Printable(
    "result-slips",
    say("Result slips"),
    say("One for each game, to be filled in and signed. Five to a page."),
    Scope.ROUND,
    build,
)
