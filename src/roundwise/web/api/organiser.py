"""What belongs to an organiser and to no one event: the planner and club rating lists."""

from dataclasses import dataclass
from typing import Any

from fastapi import APIRouter

from roundwise.planning.plan import Outline, Plan
from roundwise.planning.summary import as_data
from roundwise.service.ratings.club_lists import ClubLists
from roundwise.sports.presets import preset_for
from roundwise.web.api.frame import PREFIX, Body, parsed, takes
from roundwise.web.frame.permissions import Organiser

router = APIRouter(prefix=PREFIX)


@dataclass
class NewClubList:
    name: str
    system: str
    """``elo`` or ``gor``."""


@dataclass
class ClubListView(NewClubList):
    id: str


@dataclass
class ClubMember:
    name: str
    rating: float | None
    games: int


@router.get("/plan")
def get_plan(
    page: Organiser, players: int, time_control: str, minutes: int, preset: str = "chess-club"
) -> dict[str, Any]:
    """The keys are those of `roundwise plan --format json`."""
    return as_data(Plan(Outline(preset_for(preset), (players,), time_control, minutes)))


@router.get("/club-lists")
def list_club_lists(page: Organiser) -> list[ClubListView]:
    own = ClubLists(page.installation, page.visitor).own()
    return [ClubListView(each.name, each.system, each.id) for each in own]


@router.post("/club-lists", status_code=201, openapi_extra=takes(NewClubList))
def create_club_list(page: Organiser, body: Body) -> ClubListView:
    wanted = parsed(body, NewClubList)
    made = ClubLists(page.installation, page.visitor).create(wanted.name, wanted.system)
    return ClubListView(made.name, made.system, made.id)


@router.get("/club-lists/{club}/members")
def list_club_members(page: Organiser, club: str) -> list[ClubMember]:
    clubs = ClubLists(page.installation, page.visitor)
    members = clubs.members(clubs.get(club)).values()
    return [ClubMember(each.person.name, each.rating, each.games) for each in members]


@router.put("/club-lists/{club}/events/{counted}", status_code=204)
def count_event(page: Organiser, club: str, counted: str) -> None:
    """Count an event's games towards the list."""
    clubs = ClubLists(page.installation, page.visitor)
    clubs.count(clubs.get(club), counted)


@router.delete("/club-lists/{club}/events/{counted}", status_code=204)
def drop_event(page: Organiser, club: str, counted: str) -> None:
    clubs = ClubLists(page.installation, page.visitor)
    clubs.drop(clubs.get(club), counted)
