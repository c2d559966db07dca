"""One team match's line-ups, walkover and venue, and the players' results by board."""

from fastapi import APIRouter, Response

from roundwise.journal.changes import Together
from roundwise.journal.command import Command
from roundwise.journal.rounds.line_ups import (
    WALKOVERS,
    SetHomeTeam,
    SetLineUp,
    SetWalkover,
    find_team_match,
)
from roundwise.model.contest import Contest
from roundwise.model.errors import NotFound
from roundwise.model.people import Person
from roundwise.model.rounds import Match, Side
from roundwise.model.text import say
from roundwise.ratings.registry import rating_policy
from roundwise.standings.teams.players import Merit, by_listed_board, usual_least_games
from roundwise.web.frame.fields import Fields, InvalidField
from roundwise.web.frame.permissions import EVENT, Arbiter, Assistant
from roundwise.web.frame.tabs import Tab

router = APIRouter(prefix=EVENT)
TABS = [Tab("boards", say("Board results"), 101, lambda contest: contest.enters.on_boards)]


@router.get("/rounds/matches/{match:int}")
def line_ups(page: Arbiter, match: int) -> Response:
    contest, round_, found = find_team_match(page.event, match)
    if contest.group.id != page.group:
        return page.redirect(page.url(f"rounds/matches/{match}", group=contest.group.id))
    return page.render(
        "teams/match.html",
        round=round_,
        match=found,
        squads=[_choices(contest, found, side) for side in (0, 1)],
        walkover=next((key for key, award in WALKOVERS.items() if award == found.award), ""),
    )


def _choices(contest: Contest, match: Match, side: Side) -> list[Person]:
    """The squad, and any guest whom an imported file fielded."""
    fielded = (who for game in match.games for who in game.players[side])
    everybody = dict.fromkeys((*contest.entrant(match.sides[side]).members, *fielded))
    return [contest.event.people[who] for who in everybody]


@router.post("/rounds/matches/{match:int}")
def save(page: Arbiter, match: int) -> Response:
    contest, round_, found = find_team_match(page.event, match)
    a, b = map(contest.name, found.sides)
    summary = say("Round {n}, {a} – {b}: changed the match.", n=round_.number, a=a, b=b)
    command = Together(summary, _changes(page.form, found, page.confirmed))
    return page.run(command, page.url(f"rounds/{round_.number}", group=contest.group.id))


def _changes(form: Fields, match: Match, confirmed: bool) -> tuple[Command, ...]:
    commands: list[Command] = []
    for side in (0, 1):
        names = [f"board-{side}-{index}" for index in range(len(match.games))]
        players = tuple(map(form.optional_number, names))
        # A side that was left as shown must not undo what somebody else handed in meanwhile.
        shown = form.numbers(f"shown-{side}")
        if names[0] in form and shown != tuple(who or 0 for who in players):
            commands.append(SetLineUp(match.id, side, players, confirmed))
    if "home" in form:
        commands.append(SetHomeTeam(match.id, form.optional_number("home")))
    if "walkover" in form and form.text("walkover") != form.text("shown-walkover"):
        if form.text("walkover") not in ("", *WALKOVERS):
            raise InvalidField("walkover", say("Please choose one of the options."))
        commands.append(SetWalkover(match.id, WALKOVERS.get(form.text("walkover")), confirmed))
    return tuple(commands)


@router.get("/boards")
def board_results(page: Assistant) -> Response:
    contest, query = page.contest, page.query
    if not contest.enters.on_boards:
        raise NotFound(say("This section is for single players."))
    merit = query.choice("by", Merit) if query.text("by") else Merit.PERCENT
    least = max(1, query.optional_number("games") or usual_least_games(contest))
    rated = rating_policy(contest.sport).shows_performance
    return page.render(
        "teams/boards.html",
        rankings=by_listed_board(contest, merit, least),
        merit=merit,
        merits=[(each, each.label) for each in Merit if rated or each is not Merit.PERFORMANCE],
        least=least,
        rated=rated,
    )
