"""Who has White (article 5), and the order of the boards (C.04.2, 3.6)."""

from enum import Enum

from roundwise.model.contest import Contest
from roundwise.model.results import Colour
from roundwise.pairing.dutch.players import Player, Strength
from roundwise.pairing.swiss.history import BLACK, WHITE, opposite, since_they_differed


class ColourRule(Enum):
    """The rules in the order in which they are tried."""

    BOTH = "both"
    STRONGER = "stronger"
    WIDER = "wider"
    ALTERNATE = "alternate"
    RANK = "rank"
    LOT = "lot"


def allocate(higher: Player, lower: Player, initial: str) -> tuple[str, ColourRule]:
    """The higher-ranked player's colour, and the rule that decides it."""
    if higher.wants != lower.wants:  # 5.2.1
        return higher.wants or opposite(lower.wants), ColourRule.BOTH
    if not higher.wants:  # 5.2.5
        return initial if higher.parity % 2 else opposite(initial), ColourRule.LOT
    if higher.strength != lower.strength:  # 5.2.2
        return _serve(higher, higher.strength > lower.strength), ColourRule.STRONGER
    # Measured towards the colour that both want, as FIDE's checker does where the signs differ.
    wider = (higher.difference - lower.difference) * (1 if higher.wants == BLACK else -1)
    if higher.strength is Strength.ABSOLUTE and wider:  # 5.2.2
        return _serve(higher, wider > 0), ColourRule.WIDER
    if back := since_they_differed(higher.colours, lower.colours):  # 5.2.3
        return lower.colours[-back], ColourRule.ALTERNATE
    return higher.wants, ColourRule.RANK  # 5.2.4


def _serve(player: Player, served: bool) -> str:
    return player.wants if served else opposite(player.wants)


def initial_colour(contest: Contest) -> str:
    """The colour drawn by lot (5.1). If it was not recorded, round 1 shows it."""
    colour = contest.rules.first_colour
    if colour is None and contest.rounds:
        for parity, entrant in enumerate(contest.present(1), 1):
            if colour := contest.cards[entrant][0].colour:
                colour = colour if parity % 2 else colour.other
                break
    return BLACK if colour is Colour.BLACK else WHITE


def board_order(first: Player, second: Player) -> tuple[int, int, int]:
    higher = first if first.rank < second.rank else second
    return -higher.score, -first.score - second.score, higher.number
