"""Which team has White on the top board (article 4), and the order of the matches."""

from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from roundwise.model.contest import Contest
from roundwise.model.results import Colour
from roundwise.pairing.fide_team.teams import Team
from roundwise.pairing.swiss.history import COLOURS, since_they_differed


class ColourRule(StrEnum):
    """The rules in the order in which they are tried, by their articles."""

    LOT = "4.3.1"
    ONE_PREFERENCE = "4.3.2"
    BOTH_PREFERENCES = "4.3.3"
    STRONG = "4.3.4"
    DIFFERENCE = "4.3.5"
    ALTERNATE = "4.3.6"
    FIRST_PREFERENCE = "4.3.7"
    FIRST_CHANGES = "4.3.8"
    OTHER_CHANGES = "4.3.9"


class Allocation(NamedTuple):
    """A rule gave ``team`` this colour, which leaves the other to ``other``."""

    team: Team
    other: Team
    colour: Colour
    rule: ColourRule

    @property
    def white_and_black(self) -> tuple[Team, Team]:
        return (self.team, self.other) if self.colour is Colour.WHITE else (self.other, self.team)


def first_and_other(one: Team, another: Team) -> tuple[Team, Team]:
    """4.2. Virtual points have no say."""
    ahead = (one.real_scores, -one.number) > (another.real_scores, -another.number)
    return (one, another) if ahead else (another, one)


def allocate(one: Team, another: Team, initial: Colour) -> Allocation:
    first, other = first_and_other(one, another)
    if not first.colours and not other.colours:
        colour = initial if first.number % 2 else initial.other
        return Allocation(first, other, colour, ColourRule.LOT)
    for team, rival in ((first, other), (other, first)):
        if team.wants and team.wants is not rival.wants:
            rule = ColourRule.BOTH_PREFERENCES if rival.wants else ColourRule.ONE_PREFERENCE
            return Allocation(team, rival, team.wants, rule)
        if team.wants and team.strongly and not rival.strongly:
            return Allocation(team, rival, team.wants, ColourRule.STRONG)
    if first.difference != other.difference:
        colour = Colour.WHITE if first.difference < other.difference else Colour.BLACK
        return Allocation(first, other, colour, ColourRule.DIFFERENCE)
    if back := since_they_differed(first.colours, other.colours):
        return Allocation(first, other, COLOURS[other.colours[-back]], ColourRule.ALTERNATE)
    if first.wants:
        return Allocation(first, other, first.wants, ColourRule.FIRST_PREFERENCE)
    if first.colours:
        return Allocation(first, other, COLOURS[first.colours[-1]].other, ColourRule.FIRST_CHANGES)
    return Allocation(other, first, COLOURS[other.colours[-1]].other, ColourRule.OTHER_CHANGES)


def initial_colour(contest: Contest) -> Colour:
    """The colour drawn by lot (4.1). If it was not recorded, round 1 shows it."""
    if contest.rules.first_colour:
        return contest.rules.first_colour
    for number, card in enumerate(contest.cards.values(), 1):
        if card and (colour := card[0].colour):
            return colour if number % 2 else colour.other
    return Colour.WHITE


def match_order(first: Team, second: Team) -> tuple[Fraction, Fraction, int]:
    """The higher score, the sum of the scores, the smaller pairing number."""
    scores = first.score, second.score
    return -max(scores), -first.score - second.score, min(first.number, second.number)
