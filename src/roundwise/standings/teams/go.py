"""The team criteria of Go events, under OpenGotha's codes. They know no dummy opponents."""

from collections.abc import Sequence
from fractions import Fraction

from roundwise.model.contest import Contest
from roundwise.model.matches.team_match import board_points
from roundwise.model.people import EntrantId, Person
from roundwise.model.sport import Seeding
from roundwise.model.text import Text, listed, say, say_count, verbatim
from roundwise.standings.codes import Code, Unit
from roundwise.standings.criterion import Amount, Definition, Figure, Steps, Term, Tied
from roundwise.standings.field import Field
from roundwise.standings.points import Points
from roundwise.standings.sums import Parts, PointSum, Sum


class TeamPoints(Points):
    def __init__(self, field: Field, code: Code) -> None:
        unit = Unit.GAME_POINTS if code.name == "BDW" else Unit.MATCH_POINTS
        super().__init__(field, Code(code.typed, code.name, unit, code.options))


class TopBoards(Sum):
    def parts(self, entrant: EntrantId) -> Parts:
        rules = self.field.contest.rules
        boards = min(int(self.code.name[3:-1]), rules.form.games)
        parts: list[Amount | None] = []
        for line in self.field.cards[entrant]:
            if line.match:
                parts.append(sum(board_points(line.match, line.side, rules.scoring)[:boards]))
            else:
                parts.append(line.game_points * boards / rules.form.games)
        return parts


class OpponentsTeamPoints(PointSum):
    def __init__(self, field: Field, code: Code) -> None:
        super().__init__(field, Code(code.typed, code.name, Unit.MATCH_POINTS, code.options))

    def parts(self, entrant: EntrantId) -> Parts:
        totals, card = self.ledger.totals, self.field.cards[entrant]
        return [None if line.opponent is None else totals[line.opponent] for line in card]

    def note(self, entrant: EntrantId, index: int) -> Text:
        if self.field.cards[entrant][index].opponent is None:
            return say("There was no opponent")
        return say("The opponent’s match points")


class MeanRating(Figure):
    def _rated(self, entrant: EntrantId) -> Sequence[Person]:
        """The line-up of round 1 or, for a team without a match in it, the top of the squad."""
        contest, card = self.field.contest, self.field.cards[entrant]
        fielded = contest.members(entrant)[: contest.rules.form.games]
        if card and (match := card[0].match):
            players = (who for game in match.games for who in game.players[card[0].side])
            fielded = [contest.event.people[who] for who in players]
        return [person for person in fielded if person.rating is not None]

    def amount(self, entrant: EntrantId) -> Amount | None:
        ratings = [person.rating or 0 for person in self._rated(entrant)]
        return Fraction(sum(ratings), len(ratings)) if ratings else None

    def steps(self, entrant: EntrantId, tied: Tied) -> Steps:
        rated = self._rated(entrant)
        if not rated:
            return Steps(remarks=[say("Nobody in the first line-up has a rating.")])
        terms = [Term(None, Fraction(each.rating or 0), verbatim(each.name)) for each in rated]
        names = listed(each.name for each in rated)
        return Steps(terms, [say("The value is the mean for {names}.", names=names)])


def _by_grades(contest: Contest) -> bool:
    return contest.enters.on_boards and (
        contest.sport.seeding is Seeding.RANK or contest.sport.handicaps
    )


def _top_boards(count: int) -> Definition:
    return Definition(
        f"BDW{count}U",
        say_count("Points on the top board", "Points on the top {n} boards", count),
        say_count("Top {n}", "Top {n}", count),
        say_count("The points on the first board", "The points on the first {n} boards", count),
        TopBoards,
        suits=lambda contest: _by_grades(contest) and count < contest.rules.form.games,
    )


DEFINITIONS = (
    Definition(
        "TEAMP",
        say("Team points"),
        say("TP"),
        say("The points for matches won and drawn"),
        TeamPoints,
        suits=_by_grades,
        score=True,
    ),
    Definition(
        "BDW",
        say("Board points"),
        say("Boards"),
        say("The points from all boards"),
        TeamPoints,
        suits=_by_grades,
        score=True,
    ),
    *map(_top_boards, range(1, 10)),
    Definition(
        "SOST",
        say("Sum of opponents’ team points"),
        say("SOST"),
        say("The sum of the opponents’ match points"),
        OpponentsTeamPoints,
        suits=_by_grades,
    ),
    Definition(
        "MNR",
        say("Mean rating"),
        say("Rating"),
        say("The mean rating of the line-up in round 1"),
        MeanRating,
        suits=_by_grades,
    ),
)
