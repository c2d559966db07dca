"""Why a player has this opponent, colour or bye, and the round by score groups."""

from fastapi import APIRouter, Response

from roundwise.service.rounds.explanations import AsPaired
from roundwise.views.facts import acceleration
from roundwise.web.frame.page import EventPage
from roundwise.web.frame.permissions import EVENT, Arbiter

router = APIRouter(prefix=EVENT + "/rounds/{number:int}")


def explanation(page: EventPage, number: int) -> dict[str, object]:
    """What ``rounds/answers.html`` shows for the ``player`` and ``versus`` of the query."""
    player, versus = page.query.number("player"), page.query.optional_number("versus")
    paired = AsPaired.of(page.stored, page.contest, number)
    return {
        "number": number,
        "player": page.contest.entrant(player).id,
        "versus": versus,
        "match": page.contest.round(number).match_of(player),
        "changed": paired.changed_by_hand(player),
        "since": paired.changes_since(),
        "answers": paired.answers(player, versus),
        "others": [who for who in paired.request.present if who in page.contest.cards],
    }


@router.get("/why")
def why(page: Arbiter, number: int) -> Response:
    return page.render("rounds/why.html", **explanation(page, number))


@router.get("/groups")
def score_groups(page: Arbiter, number: int) -> Response:
    paired = AsPaired.of(page.stored, page.contest, number)
    matches = page.contest.round(number).matches.values()
    return page.render(
        "rounds/groups.html",
        number=number,
        paired=paired,
        overview=paired.overview(),
        acceleration=acceleration(paired.then, number),
        byes=page.contest.round(number).byes,
        games={who: (match, side) for match in matches for side, who in enumerate(match.sides)},
    )
