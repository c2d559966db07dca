"""What the pages of one group show."""

from dataclasses import dataclass

from fastapi import Response
from fastapi.responses import HTMLResponse

from roundwise.formats.lists import read_players
from roundwise.formats.registry import writers_for
from roundwise.model.people import Person, Personal
from roundwise.reports.document import Paper
from roundwise.reports.registry import printables
from roundwise.reports.render import suits_pdf, to_html, to_pdf
from roundwise.service.accounts.access import Role
from roundwise.service.rounds.explanations import AsPaired
from roundwise.standings.table import standings
from roundwise.web.api.events import FILE_BODY
from roundwise.web.api.frame import Body, group_router
from roundwise.web.api.shapes import Named, RoundView, decimal
from roundwise.web.files import files
from roundwise.web.frame.permissions import Arbiter, Assistant
from roundwise.web.printing import printing

router = group_router()


@dataclass
class EntrantView(Named):
    members: list[Person]
    withdrawn_from: int | None


@dataclass
class StandingsRow:
    place: int | None
    entrant: Named
    values: list[str | None]


@dataclass
class StandingsView:
    after_round: int
    codes: list[str]
    rows: list[StandingsRow]
    notes: list[str]


@dataclass
class Explanation:
    answers: dict[str, list[str]]
    """The reasons, by question."""
    changed_since: list[str]


@dataclass
class ListedPlayer:
    person: Person
    personal: Personal


@dataclass
class PlayerList:
    entries: list[ListedPlayer]
    doubts: list[str]


@router.get("/entrants")
def list_entrants(page: Assistant) -> list[EntrantView]:
    contest = page.contest
    return [
        EntrantView(
            each.id,
            each.number,
            contest.name(each.id),
            contest.members(each.id),
            contest.attendance(each.id).withdrawn_from,
        )
        for each in contest.entrants
    ]


@router.post("/player-lists", openapi_extra=FILE_BODY)
def read_player_list(page: Arbiter, body: Body) -> PlayerList:
    """Read text or a spreadsheet into the `entries` that `add-players` takes. Stores nothing."""
    read = read_players(body)
    entries = [ListedPlayer(each.person, each.personal) for each in read.players]
    return PlayerList(entries, list(map(str, read.doubts)))


@router.get("/rounds/{number}")
def get_round(page: Assistant, number: int) -> RoundView:
    """A draft is for arbiters only."""
    if number > len(page.contest.rounds):
        page.visitor.require(Role.ARBITER, page.stored.id)
    return RoundView.of(page.contest, page.contest.round(number))


@router.get("/rounds/{number}/explanation")
def explain(page: Arbiter, number: int, entrant: int, versus: int | None = None) -> Explanation:
    paired = AsPaired.of(page.stored, page.contest, number)
    answers = {
        str(answer.question): [
            f"{each.text} ({each.source})".removesuffix(" ()") for each in answer.reasons
        ]
        for answer in paired.answers(page.contest.entrant(entrant).id, versus)
    }
    since = (paired.changed_by_hand(entrant), *paired.changes_since())
    return Explanation(answers, [str(text) for text in since if text])


@router.get("/standings")
def get_standings(
    page: Assistant, after_round: int | None = None, tiebreaks: str = ""
) -> StandingsView:
    """`tiebreaks` takes codes with commas between, such as PTS,BH/C1,SB."""
    contest = page.contest
    table = standings(contest, tiebreaks.split(",") if tiebreaks else None, after_round=after_round)
    rows = [
        StandingsRow(row.place, Named.of(contest, row.entrant), list(map(decimal, row.values)))
        for row in table.rows
    ]
    codes = [criterion.code for criterion in table.criteria]
    return StandingsView(table.after_round, codes, rows, list(map(str, table.notes)))


@router.get("/files")
def list_files(page: Arbiter) -> dict[str, str]:
    return {key: str(writer.title) for key, writer in writers_for(page.contest).items()}


@router.get("/files/{key}", response_class=Response)
def get_file(page: Arbiter, key: str) -> Response:
    return files.download(page, key)


@router.get("/documents")
def list_documents(page: Arbiter) -> dict[str, str]:
    return {each.key: str(each.title) for each in printables(page.contest)}


@router.get("/documents/{key}", response_class=Response)
def get_document(page: Arbiter, key: str, round: int = 0, paper: Paper = Paper.A4) -> Response:
    """A PDF, or printable HTML where no PDF can be made."""
    document = printing.document_for(page, key)
    if not suits_pdf(document):
        return HTMLResponse(to_html(document, paper))
    return Response(to_pdf(document, paper), media_type="application/pdf")
