"""Entering teams and pairs, and the pages of one squad and of one of its members."""

from fastapi import APIRouter, Response

from roundwise.formats.lists.teams import TeamList, read_roster, read_teams
from roundwise.journal.changes import Together
from roundwise.journal.command import Command, confirm
from roundwise.journal.players.roster import Entry, PinTable, UpdatePlayers
from roundwise.journal.players.teams import AddTeams, SetSquad, Squad
from roundwise.model.contest import Contest
from roundwise.model.errors import BadFile, InvalidInput, NotFound, Remark
from roundwise.model.people import Entrant, Personal
from roundwise.model.text import Text, say, say_count
from roundwise.web.frame.fields import Fields, InvalidField
from roundwise.web.frame.page import EventPage
from roundwise.web.frame.permissions import EVENT, Arbiter
from roundwise.web.players.fields import (
    moved_to,
    person_form,
    read_entry,
    read_person,
    read_personal,
)

router = APIRouter(prefix=EVENT + "/players")

_DOUBTS_SHOWN = 12


@router.post("/teams")
def add(page: Arbiter) -> Response:
    contest, upload = page.contest, page.form.upload("file")
    field = "file" if upload else "names"
    if not upload and not page.form.text("names"):
        raise InvalidField(field, say("Type or paste some names, or choose a file."))
    try:
        data = upload[1] if upload else page.form.texts("names")[-1]
        found = read_teams(data, pairs=not contest.enters.on_boards)
        squads = tuple(
            Squad(team.name, tuple(Entry(each.person, each.personal) for each in team.members))
            for team in found.teams
        )
        command = AddTeams(contest.section.id, squads)
        command.decide(page.event)
    except InvalidInput as error:
        raise InvalidField(field, _why(error)) from None
    confirm(say("Add them all the same?"), _doubts(contest, found), page.confirmed)
    return page.run(command, page.url("players"))


def _why(error: InvalidInput) -> Text:
    return Remark(error.reason, error.line if isinstance(error, BadFile) else None).with_line


def _doubts(contest: Contest, found: TeamList) -> list[Text]:
    boards, doubts = contest.rules.form.games, list(found.doubts)
    for team in found.teams if contest.enters.on_boards else ():
        if not boards <= len(team.members) <= 3 * boards:
            size = say_count(
                "“{name}” has {n} player for {boards} boards.",
                "“{name}” has {n} players for {boards} boards.",
                len(team.members),
                name=team.name,
                boards=boards,
            )
            doubts.append(Remark(size, team.line))
    shown = [each.with_line for each in doubts[:_DOUBTS_SHOWN]]
    return shown + [say_count("{n} more", "{n} more", len(doubts) - len(shown))] * (
        len(doubts) > len(shown)
    )


@router.get("/teams/{who:int}")
def squad(page: Arbiter, who: int) -> Response:
    contest, entrant = page.contest, page.contest.entrant(who)
    rounds = (each for group in contest.section.phases[0].groups for each in group.rounds)
    return page.render(
        "teams/squad.html",
        entrant=entrant,
        members=contest.members(who),
        boards=contest.rules.form.games if contest.enters.on_boards else 0,
        paired=bool(contest.rounds) and any(who in each.paired for each in rounds),
    )


@router.post("/teams/{who:int}")
def save(page: Arbiter, who: int) -> Response:
    form, section, entrant = page.form, page.contest.section, page.contest.entrant(who)
    listed, leaving = form.numbers("member"), form.numbers("leave")
    # Somebody whom another arbiter added meanwhile is not on this form, and stays.
    order = (*listed, *(each for each in entrant.members if each not in listed))
    staying = tuple(each for each in order if each not in leaving)
    steps: list[Command] = [
        SetSquad(who, form.text("name"), staying, _newcomers(form), page.confirmed),
        PinTable(who, form.optional_number("table")),
    ]
    if form.text("number") not in ("", form.text("old_number")):
        steps.append(moved_to(section, entrant, form.number("number"), page.confirmed))
    summary = say("Changed the details of {names}.", names=page.contest.name(who))
    return page.run(Together(summary, tuple(steps)), page.url("players") + f"#player-{who}")


@router.post("/teams/{who:int}/members")
def add_member(page: Arbiter, who: int) -> Response:
    team = page.contest.entrant(who)
    command = SetSquad(who, team.name, team.members, (read_entry(page.form),), page.confirmed)
    return page.run(command, page.url(f"players/teams/{who}"))


def _newcomers(form: Fields) -> tuple[Entry, ...]:
    if not form.text("names"):
        return ()
    try:
        found = read_roster(form.text("names"))
    except BadFile as error:
        raise InvalidField("names", _why(error)) from None
    doubts = [each.with_line for each in found.remarks]
    confirm(say("Add them all the same?"), doubts[:_DOUBTS_SHOWN], form.flag("confirmed"))
    return tuple(Entry(each.person, each.personal) for each in found.players)


def _team_of(page: EventPage, person: int) -> Entrant:
    for entrant in page.contest.section.entrants.values():
        if person in entrant.members:
            return entrant
    raise NotFound(say("That player is not in this section."))


@router.get("/members/{who:int}")
def member(page: Arbiter, who: int) -> Response:
    team, event = _team_of(page, who), page.stored.with_personal()
    return page.render(
        "players/edit.html",
        entrant=team,
        member=True,
        back=page.url(f"players/teams/{team.id}"),
        personal=event.personal.get(who, Personal()),
        **person_form(page.contest, event.people[who]),
    )


@router.post("/members/{who:int}")
def save_member(page: Arbiter, who: int) -> Response:
    then = page.url(f"players/teams/{_team_of(page, who).id}")
    entry = Entry(read_person(page.form, page.event.people[who]), read_personal(page.form))
    change = page.stored.run(UpdatePlayers((entry,)))
    return page.done(change, then) if change else page.redirect(then, say("Saved."))
