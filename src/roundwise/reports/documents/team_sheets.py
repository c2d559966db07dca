"""What only a team event prints: a sheet for each match, and the players' results by board."""

from importlib.resources import files

from roundwise.model.contest import Contest
from roundwise.model.matches.team_match import game_points
from roundwise.model.rounds import Game, Match, Side
from roundwise.model.text import say, show_decimal
from roundwise.ratings.registry import rating_policy
from roundwise.reports import phrases
from roundwise.reports.document import (
    Align,
    Block,
    Column,
    Document,
    Name,
    Note,
    Row,
    Table,
    Tone,
)
from roundwise.reports.printable import Order, Printable, Scope
from roundwise.sports.wording import venue_name
from roundwise.standings.teams.players import Merit, Placed, by_listed_board, usual_least_games

_LINE = "_" * 22


def match_sheets(contest: Contest, order: Order) -> Document:
    round_ = contest.round(order.round)
    return Document(
        contest.event.details.name,
        say("Round {number} match sheets", number=round_.number),
        [_sheet(contest, match, round_.number) for match in round_.matches.values()],
        contest.title,
        phrases.round_facts(contest, round_.number),
        phrases.draft_stamp(round_),
        type_sizes=(13, 13),
        template=files("roundwise.reports")
        .joinpath("templates/match_sheets.typ")
        .read_text("utf-8"),
    )


def _sheet(contest: Contest, match: Match, number: int) -> Block:
    columns = (
        Column(say("Board"), tone=Tone.STRONG),
        Column("", Align.LEFT, Tone.QUIET, optional=True),
        Column(say("Team"), Align.LEFT, Tone.STRONG, elastic=True),
        Column(say("Result"), room=6),
        Column("", Align.LEFT, Tone.QUIET, optional=True),
        Column(say("Team"), Align.LEFT, Tone.STRONG, elastic=True),
        Column(say("Handicap"), optional=True),
    )
    first, second = (_team(contest, match, side) for side in (0, 1))
    points = (game_points(match, side, contest.rules.scoring) for side in (0, 1))
    total = "–".join(map(phrases.figure, points)) if match.finished else "–"
    rows = [Row(("", "", first, total, "", second, ""))]
    rows += [_board(contest, board, game) for board, game in enumerate(match.games, 1)]
    captain = say("Captain")
    rows.append(Row(("", captain, _LINE, "", captain, _LINE, ""), minor=True))
    where = say(
        "{venue} {table} · Round {number}",
        venue=venue_name(contest.sport),
        table=match.table or "____",
        number=number,
    )
    if match.award:
        where = say("{first} · {second}", first=where, second=say("Walkover"))
    return Table(columns, rows, where, nested=True)


def _team(contest: Contest, match: Match, side: Side) -> Name:
    return Name(contest.name(match.sides[side]), say("at home") if match.home == side else "")


def _board(contest: Contest, board: int, game: Game) -> Row:
    colours = [colour.label if (colour := game.colour(side)) else "" for side in (0, 1)]
    first, second = (phrases.line_up_name(contest, players) for players in game.players)
    result = phrases.game_result(contest, game) or "–"
    handicap = str(game.handicap or "")
    return Row((str(board), colours[0], first, result, colours[1], second, handicap), minor=True)


def board_results(contest: Contest, order: Order) -> Document:
    least = usual_least_games(contest, order.round)
    columns = (
        Column(say("Place")),
        Column(say("Name"), Align.LEFT, Tone.STRONG, elastic=True),
        Column(say("Team"), Align.LEFT, elastic=True),
        Column(say("Pts"), Align.RIGHT),
        Column(say("Games"), Align.RIGHT),
        Column("%", Align.RIGHT, Tone.STRONG),
        Column(say("Perf."), Align.RIGHT, optional=True),
    )
    blocks: list[Block] = [
        Table(columns, [_player(contest, each) for each in ranking], title)
        for title, ranking in by_listed_board(contest, Merit.PERCENT, least, order.round)
    ]
    note = say(
        "By percentage, then by games. Forfeits do not count. Games for a place: {n}.", n=least
    )
    return Document(
        contest.event.details.name,
        say("Board results after round {number}", number=order.round),
        [*blocks, Note(note)],
        contest.title,
    )


def _player(contest: Contest, placed: Placed) -> Row:
    result = placed.result
    cells = (
        str(placed.place or ""),
        Name(result.person.name, phrases.strength(contest, result.person)),
        contest.name(result.team),
        phrases.figure(result.points),
        str(len(result.games)),
        "" if result.percent is None else show_decimal(result.percent, 1),
        phrases.figure(
            result.performance if rating_policy(contest.sport).shows_performance else None
        ),
    )
    return Row(cells, minor=placed.place is None)


MATCH_SHEETS = Printable(
    "match-sheets",
    say("Match sheets"),
    say("One for each match, with its boards, for both captains to sign."),
    Scope.ROUND,
    match_sheets,
    lambda contest: contest.enters.on_boards,
)
BOARD_RESULTS = Printable(
    "board-results",
    say("Board results"),
    say("The best players on each board, by percentage."),
    Scope.SO_FAR,
    board_results,
    lambda contest: contest.enters.on_boards,
)
