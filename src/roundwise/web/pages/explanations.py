"""Why a player has this opponent, colour or bye, and the round by score groups."""

from fastapi import APIRouter, Response

from roundwise.reports.phrases import acceleration
from roundwise.service.explanations import AsPaired
from roundwise.web.page import EventPage
from roundwise.web.permissions import EVENT, Arbiter

router = APIRouter(prefix=EVENT + "/rounds/{number:int}")


def explanation(page: EventPage, number: int) -> dict[str, object]:
    """What ``round/answers.html`` shows for the ``player`` and ``versus`` of the query."""
    player, versus = page.query.number("player"), page.query.optional_number("versus")
    paired = AsPaired.of(page.desk, page.contest, number)
    return {
        "number": number,
        "player": page.contest.entrant(player).id,
        "versus": versus,
        "match": page.contest.round(number).match_of(player),
        "by_hand": paired.changed_by_hand(player),
        "since": paired.changes_since(),
        "answers": paired.answers(player, versus),
        "others": [who for who in paired.request.present if who in page.contest.sheets],
    }


@router.get("/why")
def why(page: Arbiter, number: int) -> Response:
    return page.render("round/why.html", **explanation(page, number))


@router.get("/groups")
def score_groups(page: Arbiter, number: int) -> Response:
    paired = AsPaired.of(page.desk, page.contest, number)
    matches = page.contest.round(number).matches.values()
    return page.render(
        "round/groups.html",
        number=number,
        paired=paired,
        overview=paired.overview(),
        acceleration=acceleration(paired.then, number),
        byes=page.contest.round(number).byes,
        games={who: (match, side) for match in matches for side, who in enumerate(match.sides)},
    )
