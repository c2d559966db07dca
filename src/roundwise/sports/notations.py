"""The ways of writing a result, by the key in ``Sport.notation``."""

from roundwise.model.errors import InvalidInput
from roundwise.model.sport import Sport
from roundwise.model.text import say
from roundwise.sports.notation import Notation
from roundwise.sports.outcome_notation import OutcomeNotation

NOTATIONS: dict[str, type[Notation]] = {
    "outcome": OutcomeNotation,
}


def notation_for(sport: Sport) -> Notation:
    if sport.notation not in NOTATIONS:
        raise InvalidInput(say("There is no way of scoring called “{key}”.", key=sport.notation))
    return NOTATIONS[sport.notation](sport)
