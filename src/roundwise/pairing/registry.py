"""The pairing systems by key. Each is imported when first used, to keep commands quick."""

from functools import cache
from importlib import import_module

from roundwise.model.contest import Contest
from roundwise.model.errors import InvalidInput
from roundwise.model.text import listed, say
from roundwise.pairing.system import System

SYSTEMS = {
    "dutch": "dutch.system:Dutch",
    "uschess": "uschess.system:UsChess",
    "global": "global_swiss.system:GlobalSwiss",
    "mcmahon": "global_swiss.mcmahon:McMahon",
    "round-robin": "round_robin.system:RoundRobin",
    "knockout": "knockout.system:Knockout",
    "double-elimination": "knockout.system:DoubleElimination",
    "fide-team": "fide_team.system:FideTeam",
    "keizer": "keizer.system:Keizer",
    "americano": "americano.system:Americano",
    "mexicano": "americano.system:Mexicano",
}


@cache
def system_for(key: str) -> System:
    if key not in SYSTEMS:
        known = listed(SYSTEMS, most=len(SYSTEMS))
        raise InvalidInput(
            say("There is no pairing system “{key}”. Roundwise has {known}.", key=key, known=known)
        )
    module, name = SYSTEMS[key].split(":")
    system: System = getattr(import_module(f"roundwise.pairing.{module}"), name)()
    return system


def follows_a_draw(contest: Contest) -> bool:
    """The draw settles who meets whom, so the field is fixed once play begins."""
    return "draw" in system_for(contest.rules.system).features
