"""US Chess positions, written as the rulebook writes them."""

from dataclasses import replace
from fractions import Fraction

from roundwise.model.assemble import assemble
from roundwise.model.contest import contest_of
from roundwise.model.event import Details
from roundwise.model.people import Entrant, Person
from roundwise.model.results import Bye, Colour, Outcome, Result
from roundwise.model.rounds import Game, Match, Round
from roundwise.pairing.registry import system_for
from roundwise.pairing.system import Request
from roundwise.sports.presets import preset_for

SYSTEM = system_for("uschess")
_OUTCOMES = {2: Outcome.WIN, 1: Outcome.DRAW, 0: Outcome.LOSS}
_BYES = {2: Bye.FULL, 1: Bye.HALF, 0: Bye.ZERO}


def position(text, met=(), clubs=None, **rules):
    """A contest and its request from ``1.5: 2100 WB, 2000 BW; 1: unrated BW``.

    Players are named by rating. Their earlier games were against absent stand-ins, except that
    the pairs in ``met`` played each other in round 1.
    """
    rows = []
    for group in text.split(";"):
        score, _, players = group.rpartition(":")
        for words in map(str.split, players.split(",")):
            rows.append((words[0], "".join(words[1:]), int(2 * Fraction(score or "0"))))
    number = {name: n for n, (name, _, _) in enumerate(rows, 1)}
    people = [
        Person(n, name, int(name) if name.isdigit() else None, club=(clubs or {}).get(name, ""))
        for name, n in number.items()
    ]
    rounds = [_round(r, rows, number, met, people) for r in range(len(rows[0][1]))]
    preset = preset_for("uschess")
    event = assemble(
        Details("Position"),
        preset.settings,
        replace(preset.rules, **{"rounds": 9, "first_colour": Colour.WHITE, **rules}),
        people,
        [Entrant(each.id, each.id, (each.id,)) for each in people],
        rounds,
    )
    return contest_of(event), Request(len(rounds) + 1, tuple(number.values()))


def _round(index, rows, number, met, people):
    partner = {} if index else {number[a]: number[b] for two in met for a, b in (two, two[::-1])}
    # The points come as late as they can, and each side of a game has an outcome of its own.
    halves = {
        number[name]: max(0, min(2, score - 2 * (len(history) - 1 - index)))
        for name, history, score in rows
    }
    matches, byes = {}, {}
    for name, history, _ in rows:
        own = number[name]
        if history[index] == "x":
            byes[own] = _BYES[halves[own]]
            continue
        other = partner.get(own)
        if other is None:
            other = len(people) + 1
            people.append(Person(other, f"Stand-in {other}", 100))
        elif other < own:
            continue
        sides = (own, other) if history[index] == "W" else (other, own)
        result = Result(tuple(_OUTCOMES[halves.get(side, 0)] for side in sides))
        key = 1000 * (index + 1) + own
        matches[key] = Match(key, sides, (Game(((sides[0],), (sides[1],)), result=result),))
    return Round(index + 1, matches, byes)


def by_name(contest, pairing):
    games = [f"{contest.name(each.first)}-{contest.name(each.second)}" for each in pairing.boards]
    return ", ".join(games + [f"{contest.name(who)} bye" for who in pairing.byes])


def paired(text, **more):
    contest, request = position(text, **more)
    return by_name(contest, SYSTEM.pair(contest, request))


def who(contest, name):
    return next(each.id for each in contest.entrants if contest.name(each.id) == name)


def said(answers):
    """Every reason of these answers as one text, each followed by its rule."""
    return " ".join(f"{each.text} [{each.source}]" for answer in answers for each in answer.reasons)
