"""Small team events for tests."""

from dataclasses import replace

from roundwise.journal.players.roster import Entry
from roundwise.journal.players.teams import AddTeams, Squad
from roundwise.model.assemble import assemble
from roundwise.model.contest import contest_of
from roundwise.model.event import Details
from roundwise.model.people import Entrant, Person
from roundwise.model.results import (
    DOUBLE_FORFEIT,
    DRAWN,
    FIRST_WINS,
    FIRST_WINS_BY_FORFEIT,
    SECOND_WINS,
    SECOND_WINS_BY_FORFEIT,
    Bye,
    Colour,
)
from roundwise.model.rounds import Game, Match, Round
from roundwise.sports.presets import preset_for
from roundwise.sports.teams import TEAM_SWISS
from tests.support.journal import Journal

SIGNS = {
    "1": FIRST_WINS,
    "=": DRAWN,
    "0": SECOND_WINS,
    "+": FIRST_WINS_BY_FORFEIT,
    "-": SECOND_WINS_BY_FORFEIT,
    "x": DOUBLE_FORFEIT,
    "?": None,
}
NAMES = ("Aspen", "Birch", "Cedar", "Dogwood", "Elm", "Fir", "Ginkgo", "Hazel")


def match_of(signs, first=1, second=2, id=1):
    """Signs are the first team's, board by board. Team 3's second player is person 32."""
    games = (
        Game(((10 * first + n + 1,), (10 * second + n + 1,)), n % 2, SIGNS[sign])
        for n, sign in enumerate(signs)
    )
    return Match(id, (first, second), tuple(games))


def team_contest(teams, played="", /, **rules):
    """A team Swiss on four boards from rounds such as ``1-2:11== 3:bye / 3-1:0000``."""
    rounds = []
    for number, text in enumerate(filter(None, played.split("/")), 1):
        matches, byes = {}, {}
        for sides, signs in (word.split(":") for word in text.split()):
            if signs == "bye":
                byes[int(sides)] = Bye.ALLOCATED
            else:
                key = 100 * number + len(matches)
                matches[key] = match_of(signs, *map(int, sides.split("-")), key)
        rounds.append(Round(number, matches, byes))
    squads = {n: tuple(range(10 * n + 1, 10 * n + 6)) for n in range(1, teams + 1)}
    event = assemble(
        Details("Test event"),
        TEAM_SWISS.settings,
        replace(TEAM_SWISS.rules, **{"first_colour": Colour.WHITE, "rounds": 9, **rules}),
        (Person(who, f"Player {who}", 2500 - who) for squad in squads.values() for who in squad),
        (Entrant(n, n, squad, f"Team {n}") for n, squad in squads.items()),
        rounds,
    )
    return contest_of(event)


def squad(name, size=5, top=2200):
    people = (Person(0, f"{name} {n + 1}", top - 10 * n) for n in range(size))
    return Squad(name, tuple(map(Entry, people)))


def empty_event(preset="chess-team-swiss", **options):
    chosen = preset_for(preset)
    rules = replace(chosen.rules, options={**chosen.rules.options, **options})
    return assemble(Details("Test event"), chosen.settings, rules, (), ())


def entered(teams=4, preset="chess-team-swiss", size=5, **options):
    journal = Journal(empty_event(preset, **options))
    squads = (squad(name, size, 2200 - 100 * n) for n, name in enumerate(NAMES[:teams]))
    journal.run(AddTeams(journal.section, tuple(squads)))
    return journal
