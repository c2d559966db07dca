"""The public pages of every event. The app and the static site both render these."""

from typing import NamedTuple

from roundwise.journal.players.numbering import alphabetical
from roundwise.model.card import Line
from roundwise.model.contest import Contest
from roundwise.model.matches.team_match import game_points
from roundwise.model.people import EntrantId
from roundwise.model.results import Bye
from roundwise.model.rounds import Match
from roundwise.model.text import Text
from roundwise.reports import phrases
from roundwise.sports.notations import notation_for
from roundwise.sports.wording import bye_name
from roundwise.web.public.chart import Chart, place_chart
from roundwise.web.public.frame import View
from roundwise.web.public.postings import Posting, posting, postings
from roundwise.web.public.snapshot import Snapshot, round_for
from roundwise.web.standings.tables import Crosstable, ShownRow, heading, told


def index_view(snapshot: Snapshot) -> View:
    """Everybody by name, whatever their section."""
    listed = [
        (contest, each)
        for contest in snapshot.in_play
        for each in postings(contest, snapshot.current[contest.group.id], boards=True)
    ]
    seen = {each.entrant for _, each in listed}
    for contest in reversed(snapshot.contests):
        gone = [each.id for each in contest.entrants if each.id not in seen]
        listed += [(contest, Posting(each, contest.name(each))) for each in gone]
        seen.update(gone)
    listed.sort(key=lambda each: alphabetical(each[1].name))
    first = snapshot.in_play[0]
    rounds = {each.number for one in snapshot.in_play if (each := snapshot.current[one.group.id])}
    values = {
        "listed": listed,
        "rounds": sorted(rounds),
        "facts": phrases.round_facts(first, *rounds)
        if len(rounds) == 1
        else list(phrases.event_facts(first)),
    }
    return View("public/index.html", first, values)


def pairings_view(snapshot: Snapshot, contest: Contest, number: int | None = None) -> View:
    round_ = snapshot.current[contest.group.id] if number is None else contest.round(number)
    values = {
        "round": round_,
        "rows": snapshot.boards(contest, round_).values() if round_ else [],
        "byes": phrases.byes(contest, round_) if round_ else [],
        "facts": phrases.round_facts(contest, round_.number) if round_ else [],
    }
    return View("public/pairings.html", contest, values)


def standings_view(snapshot: Snapshot, contest: Contest) -> View:
    table = snapshot.standings(contest)
    # What settled a tie is told on the player's page.
    rows = [row._replace(tie="") for row in snapshot.rows(contest).values()]
    values = {"table": table, "rows": rows, "heading": heading(contest, table)}
    return View("public/standings.html", contest, values)


def crosstable_view(snapshot: Snapshot, contest: Contest) -> View:
    table, rows = snapshot.standings(contest), list(snapshot.rows(contest).values())
    values = {"table": table, "rows": rows, "cross": Crosstable(contest, table)}
    return View("public/crosstable.html", contest, values)


class Played(NamedTuple):
    number: int
    opponent: EntrantId | None
    name: str
    told: Text
    mark: str
    tone: str
    score: str
    """The goals, sets or boards, the entrant's own first."""


class Record(NamedTuple):
    """An entrant's way through one contest."""

    contest: Contest
    row: ShownRow
    rounds: list[Played]
    chart: Chart | None


def player_view(snapshot: Snapshot, entrant: EntrantId) -> View:
    contests, contest = snapshot.contests_of(entrant), _latest_played(snapshot, entrant)
    round_ = round_for(contest, entrant, snapshot.current[contest.group.id])
    match = contest.cards[entrant][round_.number - 1].match if round_ else None
    values = {
        "entrant": entrant,
        "name": phrases.entrant_name(contest, entrant),
        "round": round_,
        "posting": posting(contest, round_, entrant),
        "game": snapshot.boards(contest, round_)[match.id] if round_ and match else None,
        "facts": phrases.round_facts(contest, round_.number) if round_ else [],
        "records": [_record(snapshot, each, entrant) for each in contests if each.rounds],
    }
    return View("public/player.html", contest, values)


def arithmetic_view(snapshot: Snapshot, entrant: EntrantId) -> View:
    contest = _latest_played(snapshot, entrant)
    table = snapshot.standings(contest)
    criteria = range(len(table.criteria)) if table.after_round else ()
    values = {
        "entrant": entrant,
        "workings": [table.working(entrant, index) for index in criteria],
        "told": told,
    }
    return View("public/arithmetic.html", contest, values)


def _latest_played(snapshot: Snapshot, entrant: EntrantId) -> Contest:
    contests = snapshot.contests_of(entrant)
    return next((each for each in contests if each.rounds), contests[0])


def _record(snapshot: Snapshot, contest: Contest, entrant: EntrantId) -> Record:
    rounds = []
    for number, line in enumerate(contest.cards[entrant], 1):
        if line.bye is Bye.REST and contest.rules.traits.elimination:
            continue
        name = phrases.side_name(contest, line.match, 1 - line.side).text if line.match else ""
        score = _score(contest, line.match, line.side) if line.match else ""
        words = bye_name(contest, line.bye) if line.bye else told(line)
        tone = line.outcome.value if line.outcome else ""
        rounds.append(Played(number, line.opponent, name, words, _points(line), tone, score))
    finished = range(1, snapshot.played[contest.group.id] + 1)
    places = {n: place for n in finished if (place := snapshot.places(contest, n)[entrant])}
    chart = place_chart(places, len(contest.entrants))
    return Record(contest, snapshot.rows(contest)[entrant], rounds, chart)


def _points(line: Line) -> str:
    return "·" if line.pending else phrases.figure(line.points)


def _score(contest: Contest, match: Match, side: int) -> str:
    results = [game.result for game in match.games if game.result]
    if contest.enters.on_boards:
        points = (game_points(match, each, contest.rules.scoring) for each in (side, 1 - side))
        return "–".join(map(phrases.figure, points)) if match.started else ""
    if len(match.games) == 1 and not any(each.periods for each in results):
        return ""
    show = notation_for(contest.sport).show
    return ", ".join(show(each.mirrored if side else each) for each in results)
