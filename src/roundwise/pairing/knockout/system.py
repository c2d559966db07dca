"""Brackets behind the interface that all systems share."""

from typing import Any, ClassVar

from roundwise.model.brackets.bracket import (
    Bracket,
    Fixture,
    Reset,
    RunnerUp,
    ThirdPlace,
    Vacancy,
    if_needed,
)
from roundwise.model.brackets.shape import Part
from roundwise.model.contest import Contest
from roundwise.model.group import SlotKind
from roundwise.model.matches.board_tie_breaks import DrawnMatchOptions
from roundwise.model.matches.series import TIMED_PLAY_OFFS, Series
from roundwise.model.options import describe_options
from roundwise.model.people import EntrantId
from roundwise.model.results import Bye, Colour
from roundwise.model.sport import Sides
from roundwise.model.text import Text, say
from roundwise.pairing.round_robin.system import no_shows
from roundwise.pairing.system import (
    Answer,
    Board,
    Breach,
    NoLegalPairing,
    Pairing,
    Reason,
    Request,
    System,
)


def known_matches(bracket: Bracket, number: int) -> Pairing:
    """The matches of a round whose sides are both known, and those who pass it unopposed."""
    boards, byes = [], {}
    for fixture in bracket.in_round(number):
        entrants = fixture.entrants
        if len(entrants) == 2:
            first, _ = _first_named(bracket, fixture)
            second = entrants[0] if first == entrants[1] else entrants[1]
            boards.append(Board(first, second, node=fixture.node.key))
        elif entrants and fixture.void and fixture.node.part is not Part.GRAND_FINAL:
            byes[entrants[0]] = Bye.ALLOCATED
    return Pairing(tuple(boards), byes)


def _first_named(bracket: Bracket, fixture: Fixture) -> tuple[EntrantId, Text]:
    """Who has White in the first game, or is at home, and why."""
    contest, (upper, lower) = bracket.contest, fixture.entrants
    if contest.sport.sides is Sides.COLOURS:
        had = {who: _colours(contest, who, fixture.node.round) for who in (upper, lower)}
        lead = {who: 2 * colours.count(Colour.WHITE) - len(colours) for who, colours in had.items()}
        if lead[upper] != lead[lower]:
            who = min(lead, key=lead.__getitem__)
            return who, say("{name} has begun with White less often.", name=contest.name(who))
        if had[upper] and had[lower] and had[upper][-1] != had[lower][-1]:
            who = upper if had[upper][-1] is Colour.BLACK else lower
            return who, say("{name} began the last match with Black.", name=contest.name(who))
    return upper, say("{name} is on the upper line.", name=contest.name(upper))


def _colours(contest: Contest, entrant: EntrantId, number: int) -> list[Colour]:
    lines = contest.cards[entrant][: number - 1]
    return [line.colour for line in lines if line.colour and line.played]


class Knockout(System):
    title = say("Knockout")
    options: ClassVar[tuple[type[Any], ...]] = (Series, ThirdPlace, RunnerUp, DrawnMatchOptions)

    def unused_options(self, contest: Contest) -> frozenset[str]:
        if contest.rules.form.line_ups:
            return frozenset(describe_options(Series))
        legs = () if contest.sport.sides is Sides.HOME_AWAY else ("legs",)
        on_clocks = () if contest.sport.sides is Sides.COLOURS else TIMED_PLAY_OFFS
        play_offs = (f"play_off={each}" for each in on_clocks)
        return frozenset((*describe_options(DrawnMatchOptions), *legs, *play_offs))

    def round_count(self, contest: Contest) -> int:
        return Bracket(contest).round_count

    def pair(self, contest: Contest, request: Request) -> Pairing:
        """A round can begin before the last one ends. Its other matches then follow."""
        bracket = Bracket(contest, request.number - 1)
        if bracket.foreign:
            raise NoLegalPairing(say("The earlier rounds do not follow this bracket."))
        pairing = known_matches(bracket, request.number)
        waiting = any(not each.void for each in bracket.in_round(request.number))
        if waiting and not pairing.boards:
            raise NoLegalPairing(
                say("No match of round {n} is known before earlier ones end.", n=request.number)
            )
        return pairing

    def explain(self, contest: Contest, request: Request, entrant: EntrantId) -> list[Answer]:
        bracket = Bracket(contest, request.number - 1)
        fixture = _fixture_of(bracket, entrant, request.number)
        if fixture is None:
            text = say(
                "The bracket has no match for {name} this round.", name=contest.name(entrant)
            )
            return [Answer(say("Why no match?"), (Reason(text),))]
        reasons = [Reason(_arrival(bracket, fixture, side)) for side in (0, 1)]
        if fixture.void:
            return [Answer(say("Why a bye?"), tuple(reasons))]
        if fixture.node.sources[0].kind is SlotKind.ENTRANT:
            text = say("In round 1 the two seeds add up to {n}.", n=2**bracket.levels + 1)
            reasons.append(Reason(text))
        answers = [Answer(say("Why this opponent?"), tuple(reasons))]
        if contest.sport.sides is not Sides.PLAIN and len(fixture.entrants) == 2:
            coloured = contest.sport.sides is Sides.COLOURS
            question = say("Why this colour?") if coloured else say("Why at home or away?")
            answers.append(Answer(question, (Reason(_first_named(bracket, fixture)[1]),)))
        return answers

    def why_not(
        self, contest: Contest, request: Request, entrant: EntrantId, other: EntrantId
    ) -> Answer:
        bracket = Bracket(contest, request.number - 1)
        reasons = [Reason(say("The draw and the results settle every match of a bracket."))]
        for who in (entrant, other):
            fixture = _fixture_of(bracket, who, request.number)
            reasons.append(Reason(_whereabouts(bracket, who, fixture)))
        return Answer(say("Why not {name}?", name=contest.name(other)), tuple(reasons))

    def breaches(self, contest: Contest, number: int, pairing: Pairing) -> list[Breach]:
        due = {frozenset(each.entrants) for each in Bracket(contest).in_round(number)}
        pairs = ((board.first, board.second) for board in pairing.boards)
        reason = say(
            "These two do not meet in this round. Change the draw instead.",
            id="knockout.do-not-meet",
        )
        return [Breach(say("The bracket"), reason, x) for x in pairs if frozenset(x) not in due]

    def outlook(self, contest: Contest) -> list[Text]:
        return no_shows(contest)


class DoubleElimination(Knockout):
    title = say("Double elimination")
    options = (Series, Reset, RunnerUp, DrawnMatchOptions)


def _fixture_of(bracket: Bracket, entrant: EntrantId, number: int) -> Fixture | None:
    fixtures = (each for each in bracket.in_round(number) if not if_needed(each))
    return next((each for each in fixtures if entrant in each.sides), None)


def _whereabouts(bracket: Bracket, who: EntrantId, fixture: Fixture | None) -> Text:
    name = bracket.contest.name(who)
    others = [each for each in fixture.entrants if each != who] if fixture else []
    if fixture is None or not others:
        return say("{name} has no opponent in this round.", name=name)
    other, stage = bracket.contest.name(others[0]), bracket.title(fixture.node)
    return say("{stage}: {name} meets {other}.", stage=stage, name=name, other=other)


def _arrival(bracket: Bracket, fixture: Fixture, side: int) -> Text:
    """How one line of a match came to be filled."""
    who, source = fixture.sides[side], fixture.node.sources[side]
    if who is Vacancy.UNKNOWN:
        return say("One line waits for an earlier match.")
    if who is Vacancy.EMPTY:
        if source.kind is SlotKind.ENTRANT:
            return say("There is no seed {n}, so the best seeds skip round 1.", n=source.place)
        return say("The other line is empty, after a bye or a double forfeit.")
    name = bracket.contest.name(who)
    if source.kind is SlotKind.ENTRANT:
        return say("{name} is seed {n}.", name=name, n=source.place)
    earlier = bracket.fixtures[source.node]
    stage = bracket.title(earlier.node)
    if earlier.void:
        return say("{stage}: {name} had no opponent.", stage=stage, name=name)
    other = next(bracket.contest.name(each) for each in earlier.entrants if each != who)
    if source.kind is SlotKind.WINNER_OF:
        return say("{stage}: {name} went through against {b}.", stage=stage, name=name, b=other)
    return say("{stage}: {name} lost to {b}.", stage=stage, name=name, b=other)
