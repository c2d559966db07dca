"""What the director may vary."""

from dataclasses import dataclass

from roundwise.model.options import option
from roundwise.model.text import say


@dataclass(frozen=True, slots=True)
class UsChessOptions:
    added_score: bool = option(
        False,
        say("Accelerated pairings"),
        help=say("The top half get a point in rounds 1 and 2 that counts for pairing only (28R1)."),
    )
    alternation_limit: int = option(
        80,
        say("Largest switch to alternate colours"),
        help=say("In rating points. The rule is 80 (29E5a)."),
        between=(0, 4000),
    )
    equalising_limit: int = option(
        200,
        say("Largest switch to equalise colours"),
        help=say("In rating points. The rule is 200 (29E5b)."),
        between=(0, 4000),
    )
    sets_of_switches: bool = option(
        False,
        say("Choose a score group’s colour switches together"),
        help=say("So the fewest boards move (29E6a). Otherwise the smallest switch is made first."),
    )
    team_mates_meet_from: int = option(
        2,
        say("Plus score from which team-mates may meet"),
        help=say(
            "Club-mates who are kept apart where possible meet rather than leave their score "
            "group, once they have this many more wins than losses (28N1)."
        ),
        between=(0, 200),
    )
