"""What a sport calls its sides and the places where it is played."""

from roundwise.model.sport import Sides, Sport, Venue
from roundwise.model.text import Text, say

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
