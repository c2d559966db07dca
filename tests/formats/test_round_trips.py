"""What Roundwise writes, it reads; and whatever comes back changed was remarked on."""

from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from roundwise.formats.go_players import name_parts
from roundwise.formats.registry import read_event, writer_for
from roundwise.model.consistency import check_consistent
from roundwise.model.contest import contest_of
from roundwise.model.results import Scoring
from roundwise.simulation.plan import Plan, Rates
from roundwise.simulation.play import simulate
from roundwise.standings.table import standings

AWKWARD = {
    "name": ["Li", "Li", "Zoë Groß", "O'NEIL, PAT", "5k 2", "A;B |C", "李 明", "Long " * 30 + "x"],
    "club": ["Brno", "Paris Nord", "-", "1+", "12", "Kö"],
    "federation": ["FR", "GER", "FID", "Spain"],
    "rating": [None, -50, 3100],
    "title": ["FM", "Maestro"],
    "categories": [("Local",)],
    "ids": [{"egd": "90000011"}, {"fide": "1503014"}],
}
ROUGH = Rates(
    forfeit=0.25, unrated_game=0.1, half_bye=0.08, zero_bye=0.08, full_bye=0.05, withdrawal=0.05
)


def made(seed, system, **more):
    """An event, part or all of it played, in which one or two details of players are awkward."""
    chance = Random(seed)
    plan = Plan(chance.randint(7, 10), 3, seed, system, chance.randint(0, 3), rates=ROUGH, **more)
    event = simulate(plan)
    fields, share = chance.sample(sorted(AWKWARD), 2), chance.choice([0.4, 1])
    people = {
        key: replace(each, club="", federation="", title="", sex="", ids={}, surname="")
        for key, each in event.people.items()
    }
    for field in fields:
        same = chance.choice(AWKWARD[field])
        for key in (key for key in people if chance.random() < share):
            value = same if share == 1 and field != "name" else chance.choice(AWKWARD[field])
            people[key] = replace(people[key], **{field: value})
    return contest_of(replace(event, people=people))


def there_and_back(contest, key):
    written = writer_for(key).write(contest)
    event = read_event(written.data).event
    check_consistent(event)
    return contest_of(event), " ".join(str(x.reason) for x in (*written.remarks, *written.missing))


def person(contest, entrant):
    return contest.members(entrant)[0]


def check_details(pairs, said, words):
    """Each field that changed must have one of its words in the remarks."""
    for before, after in pairs:
        for field, expected in words.items():
            one, other = (getattr(each, field) for each in (before, after))
            if field == "name" and name_parts(before) == name_parts(after):
                continue
            assert one == other or any(x in said for x in expected.split("|")), (one, other, said)


def games(contest, order):
    """Opponent, outcome, whether played, colour and stones, with opponents by position."""
    at = {who: position for position, who in enumerate(order)}
    return [
        [
            line.match
            and (at.get(line.opponent), line.outcome, line.played, line.colour, line.match.handicap)
            for line in contest.cards[who]
        ]
        for who in order
    ]


def figures(contest, order):
    table = standings(contest)
    return [table.row(who).values for who in order]


@pytest.mark.parametrize("key", ["trf", "trf16"])
@pytest.mark.parametrize("seed", range(30))
def test_a_trf(seed, key):
    odd = replace(Scoring(), zero_bye=Fraction(1, 2), absence=Fraction(1, 2))
    contest = made(seed, "dutch", scoring=[Scoring(), Scoring.of(3, 1), odd][seed % 3])
    again, said = there_and_back(contest, key)
    ours, theirs = list(contest.cards), list(again.cards)
    assert games(again, theirs) == games(contest, ours)
    assert again.rules.scoring == contest.rules.scoring
    assert [x[0] for x in figures(again, theirs)] == [x[0] for x in figures(contest, ours)]
    assert figures(again, theirs) == figures(contest, ours) or "tie-breaks" in said
    words = {"name": "Names are", "club": "clubs", "federation": "federation", "title": "title"}
    words |= {"rating": "rating", "categories": "categories", "ids": "membership"}
    pairs = ((person(contest, a), person(again, b)) for a, b in zip(ours, theirs, strict=True))
    check_details(pairs, said, words)


@pytest.mark.parametrize("system", ["mcmahon", "global"])
@pytest.mark.parametrize("seed", range(30))
def test_an_opengotha_file(seed, system):
    contest = made(seed, system)
    again, said = there_and_back(contest, "opengotha")
    ours, theirs = list(contest.cards), list(again.cards)
    assert games(again, theirs) == games(contest, ours)
    assert figures(again, theirs) == figures(contest, ours) or "tie-breaks" in said
    coming = len(contest.rounds) + 1
    if coming <= contest.rules.rounds:
        assert [*map(theirs.index, again.expected(coming))] == [
            *map(ours.index, contest.expected(coming))
        ]
    words = {"name": "number is added", "club": "clubs", "federation": "ountr", "title": "titles"}
    words |= {"rating": "rating", "categories": "categories", "ids": "membership"}
    pairs = ((person(contest, a), person(again, b)) for a, b in zip(ours, theirs, strict=True))
    check_details(pairs, said, words)


@pytest.mark.parametrize("seed", range(60))
def test_a_wall_list(seed):
    contest = made(seed, "mcmahon")
    again, said = there_and_back(contest, "egd")
    ranked = [row.entrant for row in standings(contest).rows]

    def rated(line):
        return line.played and line.match.games[0].result.rated

    ours = [who for who in ranked if any(map(rated, contest.cards[who]))] or ranked
    assert all(contest.name(who) in said for who in ranked if who not in ours)
    theirs = list(again.cards)
    assert games(again, theirs) == [
        [game if rated(line) else None for game, line in zip(row, contest.cards[who], strict=True)]
        for who, row in zip(ours, games(contest, ours), strict=True)
    ]
    words = {"name": "without accents", "club": "Clubs", "federation": "ountr", "rank": "rank"}
    words |= {"rating": "no ratings", "ids": "PIN"}
    pairs = ((person(contest, a), person(again, b)) for a, b in zip(ours, theirs, strict=True))
    check_details(pairs, said, words)
