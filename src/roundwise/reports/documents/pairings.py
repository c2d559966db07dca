"""The pairing sheet for the wall, by table."""

from collections.abc import Iterator, Mapping

from roundwise.model.contest import Contest
from roundwise.model.people import EntrantId
from roundwise.model.rounds import Game, Match
from roundwise.model.text import say
from roundwise.reports import phrases
from roundwise.reports.document import Align, Column, Document, Name, Note, Row, Table, Tone
from roundwise.reports.printable import Order, Printable, Scope
from roundwise.sports.notations import notation_for
from roundwise.sports.wording import bye_name, venue_name


def build(contest: Contest, order: Order) -> Document:
    round_ = contest.round(order.round)
    score, scores = phrases.scores_before(contest, round_.number)
    if set(scores.values()) <= {"0"}:
        scores = dict.fromkeys(scores, "")
    first, second = phrases.sides_of_match(contest)
    points = Column(score, tone=Tone.QUIET, optional=True)
    columns = (
        Column(venue_name(contest.sport), tone=Tone.STRONG),
        Column(first, Align.LEFT, Tone.STRONG, elastic=True),
        points,
        Column(say("Result"), room=4.5 if notation_for(contest.sport).example else 2.4),
        Column(second, Align.LEFT, Tone.STRONG, elastic=True),
        points,
        Column(say("Handicap"), optional=True),
    )
    rows = [row for match in round_.matches.values() for row in _rows(contest, match, scores)]
    rows += [
        Row(("", phrases.entrant_name(contest, who), scores[who], "", why, "", ""), True)
        for who, bye in phrases.byes(contest, round_)
        for why in [bye_name(contest, bye)]
    ]
    accelerated = phrases.acceleration(contest, round_.number)
    notes = [Note(accelerated)] if accelerated else []
    return Document(
        contest.event.details.name,
        say("Round {number} pairings", number=round_.number),
        [Table(columns, rows, nested=contest.rules.form.games > 1), *notes],
        contest.title,
        phrases.round_facts(contest, round_.number),
        phrases.draft_stamp(round_),
        type_sizes=(12, 26),
    )


def _rows(contest: Contest, match: Match, scores: Mapping[EntrantId, str]) -> Iterator[Row]:
    table, several = phrases.table_number(match), len(match.games) > 1
    first, second = ("" if match.partners else scores[each] for each in match.sides)
    yield Row(
        (
            table,
            phrases.side_name(contest, match, 0),
            first,
            phrases.match_result(contest, match) or "–",
            phrases.side_name(contest, match, 1),
            second,
            "" if several else _handicap(contest, match.games[0]),
        )
    )
    for board, game in enumerate(match.games if several else (), 1):
        cells = (
            f"{table}.{board}".lstrip("."),
            _player(contest, game, 0),
            "",
            phrases.game_result(contest, game) or "–",
            _player(contest, game, 1),
            "",
            _handicap(contest, game),
        )
        yield Row(cells, minor=True)


def _player(contest: Contest, game: Game, side: int) -> Name:
    name, colour = phrases.line_up_name(contest, game.players[side]), game.colour(side)
    return Name(name.text, colour.label) if colour else name


def _handicap(contest: Contest, game: Game) -> str:
    return str(game.handicap) if contest.sport.handicaps else ""


PRINTABLE = Printable(
    "pairings",
    say("Pairing sheet"),
    say("Who plays whom and where, in type that reads from a wall."),
    Scope.ROUND,
    build,
)
