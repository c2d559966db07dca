"""Presets for round robins and brackets, and for events that lead from one into the other."""

from dataclasses import replace

from roundwise.model.event import Settings, Tables
from roundwise.model.options import Options
from roundwise.model.rules import Rules
from roundwise.model.sport import Sport
from roundwise.model.text import say
from roundwise.sports import football, padel
from roundwise.sports.chess import CHESS, FIDE_CHESS
from roundwise.sports.preset import Preset
from roundwise.sports.teams import TEAM_SWISS

_OF_CHESS = {"annul_leavers": "yes"}
"""FIDE's C.05, 6.6."""
_OF_BRACKETS = {"runner_up": "yes"}
_RAPID = Settings(sport=FIDE_CHESS, time_control="15+10", forfeit_minutes=10)
_ROUND_ROBIN = Rules(
    "round-robin",
    rounds=1,
    ranking=("PTS", "SB", "DE", "WIN"),
    fixed_schedule=True,
    options={"cycles": "1", **_OF_CHESS},
)
_IN_FOURS = replace(_ROUND_ROBIN, options={"cycles": "1", "group_size": "4"})
_KNOCKOUT = Rules("knockout", rounds=1, ranking=("KO",), options=_OF_BRACKETS)
_TWO_GO_ON = replace(_KNOCKOUT, options={**_OF_BRACKETS, "qualifiers": "2", "play_off": "arbiter"})


def usual_options(sport: Sport, rules: Rules) -> Options:
    """What a phase has from the moment that it takes up this system. Stored events lack it."""
    if rules.traits.elimination:
        return _OF_BRACKETS
    chess = sport.name == _RAPID.sport.name and not rules.form.line_ups
    return _OF_CHESS if chess and rules.traits.fixed_schedule else {}


PRESETS = (
    Preset(
        "chess-round-robin",
        say("Round robin"),
        say("Everybody meets everybody, once or more, on the Berger tables."),
        CHESS,
        _RAPID,
        _ROUND_ROBIN,
    ),
    Preset(
        "chess-quads",
        say("Quads"),
        say("The field is cut into fours by rating, and each four plays three rounds."),
        CHESS,
        _RAPID,
        replace(_IN_FOURS, options={**_IN_FOURS.options, **_OF_CHESS, "grouping": "strength"}),
    ),
    Preset(
        "chess-knockout",
        say("Knockout"),
        say("Lose and you are out. A draw leads to a blitz play-off."),
        CHESS,
        _RAPID,
        replace(_KNOCKOUT, options={**_OF_BRACKETS, "play_off": "club", "third_place": "yes"}),
    ),
    Preset(
        "chess-double-elimination",
        say("Double elimination"),
        say("A knockout with a second chance: nobody is out before losing twice."),
        CHESS,
        _RAPID,
        replace(_KNOCKOUT, system="double-elimination"),
    ),
    Preset(
        "chess-team-knockout",
        say("Chess team knockout"),
        say("A cup on four boards. The board count settles a drawn match."),
        TEAM_SWISS.family,
        _RAPID,
        replace(_KNOCKOUT, match=TEAM_SWISS.rules.match),
    ),
    Preset(
        "football-cup",
        say("Football cup"),
        say("Fours play each other, and the best two of each go into a knockout."),
        football.FOOTBALL,
        Settings(sport=football.SPORT),
        replace(_IN_FOURS, scoring=football.SCORING, ranking=football.RANKING),
        ((say("Knockout"), replace(_TWO_GO_ON, scoring=football.SCORING)),),
    ),
    Preset(
        "padel-cup",
        say("Padel cup"),
        say("Pairs play in fours and then a knockout, taking turns on the courts."),
        padel.PADEL,
        Settings(sport=padel.SPORT, tables=Tables(count=4)),
        replace(_IN_FOURS, scoring=padel.SCORING, ranking=padel.RANKING),
        ((say("Knockout"), replace(_TWO_GO_ON, scoring=padel.SCORING)),),
    ),
)
