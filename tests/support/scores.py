"""Small events whose results are typed scores."""

from roundwise.model.assemble import assemble
from roundwise.model.contest import contest_of
from roundwise.model.event import Details, Settings
from roundwise.model.people import Entrant, Person
from roundwise.model.rounds import Game, Match, Round
from roundwise.model.rules import Rules
from roundwise.sports.notations import notation_for
from roundwise.standings.table import standings


def league(sport, matches, adjustments=(), **rules):
    """A contest from matches such as ``AB 2-1``, home first and one a round. A is entrant 1."""
    names = sorted({name for match in matches for name in match[:2]})
    rounds = []
    for number, written in enumerate(matches, 1):
        home, away = (names.index(name) + 1 for name in written[:2])
        result = notation_for(sport).read(written[3:]) if written[3:] else None
        game = Game(((home,), (away,)), None, result)
        rounds.append(Round(number, {number: Match(number, (home, away), (game,), 1, home=0)}))
    event = assemble(
        Details("League"),
        Settings(sport=sport),
        Rules(fixed_schedule=True, **rules),
        [Person(n, name) for n, name in enumerate(names, 1)],
        [Entrant(n, n, (n,)) for n in range(1, len(names) + 1)],
        rounds,
        adjustments=adjustments,
    )
    return contest_of(event)


def order(contest, codes=None):
    rows = standings(contest, codes and codes.split()).rows
    return "".join(contest.name(row.entrant) + "=" * row.shared for row in rows)
