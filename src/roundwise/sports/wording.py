"""What a sport calls its sides, its byes and the places where it is played."""

from roundwise.model.contest import Contest
from roundwise.model.results import Bye
from roundwise.model.sport import Sides, Sport, Venue
from roundwise.model.text import Text, say
from roundwise.pairing.registry import system_for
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


def bye_name(contest: Contest, bye: Bye) -> Text:
    """Where a roll is called, the byes that can be booked are kinds of absence."""
    if bye in ABSENCES and "roll-call" in system_for(contest.rules.system).features:
        return ABSENCES[bye]
    return bye.label
