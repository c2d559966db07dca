"""The quality criteria C6 to C21 (2.4), as the cost of each edge of a matching of the round.

A cost is one integer with a digit for each criterion, or for each criterion and score. No digit
can overflow within a matching, so comparing sums compares the criteria in their order.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from roundwise.pairing.dutch.bracket import Bracket
from roundwise.pairing.dutch.colours import allocate
from roundwise.pairing.dutch.field import Field
from roundwise.pairing.dutch.players import DOWN, UP, Player, Strength
from roundwise.pairing.swiss.history import WHITE, opposite

DIGITS = (
    *("C6", "C7", "C8", "C8 scores", "C9", "C10", "C11", "C12", "C13"),
    *("C14", "C15", "C16", "C17", "C18", "C19", "C20", "C21"),
)
PER_SCORE = {"C7", "C8 scores", "C18", "C19", "C20", "C21"}


def faults_of_pair(higher: Player, lower: Player) -> Iterator[tuple[str, Player]]:
    """What a game within a bracket does wrong, and to whom."""
    if higher.topscorer or lower.topscorer:
        colour, _ = allocate(higher, lower, WHITE)
        for player, given in ((higher, colour), (lower, opposite(colour))):
            if abs(player.difference + (1 if given == WHITE else -1)) > 2:
                yield "C10", player
            if player.colours[-2:] == 2 * given:
                yield "C11", player
    if higher.wants and higher.wants == lower.wants:
        denied = lower if allocate(higher, lower, WHITE)[0] == higher.wants else higher
        yield "C12", denied
        if denied.strength >= Strength.STRONG:
            yield "C13", denied
    if higher.score != lower.score:
        if lower.floats[0] == UP:
            yield from (("C15", lower), ("C19", lower))
        if lower.floats[1] == UP:
            yield from (("C17", lower), ("C21", lower))


def faults_of_downfloat(player: Player, resident: bool) -> Iterator[str]:
    """What it does wrong to leave a player of the bracket over."""
    yield from ("C6", "C7")
    if player.floats[0] == DOWN:
        yield "C14" if resident else "C18"
    if player.floats[1] == DOWN:
        yield "C16" if resident else "C20"


def kind_of(player: Player, mixed: bool, leaders: bool, judge_bye: bool) -> Hashable:
    """All that a cost can see of a player, so whatever a criterion reads must be here.

    ``mixed`` says that the bracket has moved-down players, and ``leaders`` that it has a
    topscorer. "Why a kind is enough" in ``docs/rules/dutch-method.md`` has the proof.
    """
    return (
        player.score,
        player.wants,
        player.strength >= Strength.STRONG,
        *(each if mixed or each == DOWN else "" for each in player.floats),
        leaders and (player.topscorer, player.difference, player.colours[-2:]),
        judge_bye and player.unplayed,
    )


def may_give_bye(field: Field, bracket: Bracket) -> bool:
    """Whether a lone downfloater from this bracket would be sure to get the bye (C9)."""
    score = field.players[bracket.residents.start].score
    return bracket.bye_score is not None and bracket.bye_score >= score


class Costs:
    """The cost of any edge while one bracket is being paired."""

    def __init__(self, field: Field, bracket: Bracket, judge_bye: bool) -> None:
        self._field, self._bracket, self._judge_bye = field, bracket, judge_bye
        groups = (bracket.residents, bracket.following or bracket.residents)
        sample = (*bracket.moved, *(group.start for group in groups))
        scores = sorted({field.players[vertex].score for vertex in sample})
        width = (field.size + field.request.number).bit_length()
        self._units: dict[str, dict[int, int]] = {}
        unit = 1
        for digit in reversed(DIGITS):
            step = width if digit in PER_SCORE else 0
            self._units[digit] = {score: unit << step * i for i, score in enumerate(scores)}
            unit = self._units[digit][scores[-1]] << width
        self.ceiling = unit
        """More than any matching costs."""

    def __call__(self, higher: int, lower: int) -> int:
        residents, following = self._bracket.residents, self._bracket.following
        players, units = self._field.players, self._units
        if higher >= (following or residents).stop:
            return 0
        player = players[higher]
        if lower < residents.stop:
            faults = [fault for fault, _ in faults_of_pair(player, players[lower])]
        elif higher < residents.stop:
            faults = list(faults_of_downfloat(player, higher in residents))
            if self._judge_bye and lower == self._field.bye:
                faults += ["C9"] * player.unplayed
        else:
            faults = []
        if following and lower >= following.stop:
            faults += ("C8", "C8 scores")
        return sum(units[fault][player.score] for fault in faults)
