"""What a section enters: single players, fixed pairs or teams."""

from roundwise.model.event import Section
from roundwise.model.rules import MatchKind
from roundwise.pairing.registry import system_for


def on_boards(section: Section) -> bool:
    return section.phases[0].rules.match.kind is MatchKind.BOARDS


def enters_squads(section: Section) -> bool:
    """Whether the entrants are teams or fixed pairs, as opposed to single players."""
    if on_boards(section) or section.settings.sport.players_a_side == 1:
        return on_boards(section)
    return "changing-partners" not in system_for(section.phases[0].rules.system).features


def enter_alike(one: Section, other: Section) -> bool:
    """An entrant of either would fit the other."""
    return (on_boards(one), enters_squads(one)) == (on_boards(other), enters_squads(other))
