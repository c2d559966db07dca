"""What a sport calls its sides, byes and scores, and the places where it is played."""

from roundwise.model.card import Line
from roundwise.model.contest import Contest
from roundwise.model.results import Bye, Ending
from roundwise.model.sport import Sides, Sport, Venue
from roundwise.model.text import Text, say
from roundwise.standings.keizer import ABSENCES

_SIDES = {
    Sides.COLOURS: (say("White"), say("Black")),
    Sides.HOME_AWAY: (say("Home"), say("Away")),
    Sides.PLAIN: (say("Side A"), say("Side B")),
}
_VENUES = {Venue.TABLE: say("Table"), Venue.COURT: say("Court"), Venue.PITCH: say("Pitch")}


def side_names(sport: Sport) -> tuple[Text, Text]:
    return _SIDES[sport.sides]


def venue_name(sport: Sport) -> Text:
    return _VENUES[sport.venue]


def bye_name(contest: Contest, kind: Bye | str) -> Text:
    """Where a roll is called, the byes that can be booked are kinds of absence."""
    bye = Bye(kind)
    if bye in ABSENCES and contest.rules.traits.roll_call:
        return ABSENCES[bye]
    return bye.label


def short_score(line: Line) -> str:
    """A played match from this entrant's side: its goals or points, or of several sets the count.

    Empty where there is no such score.
    """
    game = line.match.only_game if line.match else None
    result = game.result if game else None
    if not line.played or result is None or not result.periods:
        return ""
    if result.ending is Ending.RETIRED:
        return str(say("ret."))
    scores = [each.points for each in (result.mirrored if line.side else result).periods]
    own, other = sum(a > b for a, b in scores), sum(a < b for a, b in scores)
    return f"{own}–{other}" if scores[1:] else f"{scores[0][0]}–{scores[0][1]}"


def opponents(contest: Contest, line: Line) -> str:
    """Both of them, where partners change."""
    match = line.match
    found = match.entrants[1 - line.side :: 2] if match else ()
    return " / ".join(map(contest.name, found))
