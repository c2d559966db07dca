"""The ways of writing a result, by the key in ``Sport.notation``."""

from roundwise.model.errors import InvalidInput
from roundwise.model.sport import Sport
from roundwise.model.text import say
from roundwise.sports.goal_notation import GoalNotation
from roundwise.sports.notation import Notation
from roundwise.sports.outcome_notation import OutcomeNotation
from roundwise.sports.rally_notation import RallyNotation
from roundwise.sports.set_notation import SetNotation

NOTATIONS: dict[str, type[Notation]] = {
    "outcome": OutcomeNotation,
    "goals": GoalNotation,
    "rallies": RallyNotation,
    "sets": SetNotation,
}


def notation_for(sport: Sport) -> Notation:
    if sport.notation not in NOTATIONS:
        raise InvalidInput(say("There is no way of scoring called “{key}”.", key=sport.notation))
    return NOTATIONS[sport.notation](sport)
