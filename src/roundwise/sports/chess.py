"""Presets for chess under FIDE's rules."""

from roundwise.model.event import Settings
from roundwise.model.rules import Rules
from roundwise.model.sport import Sport
from roundwise.model.text import say
from roundwise.sports.preset import Preset

CHESS = say("Chess")
FIDE_CHESS = Sport(options={"seed_by_national": "yes"})

PRESETS = (
    Preset(
        "chess-club",
        say("Chess club night"),
        say("A five-round rapid Swiss. Paste the names and pair."),
        CHESS,
        Settings(sport=FIDE_CHESS, time_control="10+5", forfeit_minutes=10),
        Rules(rounds=5, ranking=("PTS", "BH/C1", "BH", "SB", "DE", "WIN")),
    ),
    Preset(
        "chess-fide",
        say("FIDE open"),
        say("A nine-round classical Swiss, paired by the Dutch system."),
        CHESS,
        Settings(sport=FIDE_CHESS, time_control="90+30", forfeit_minutes=30),
        Rules(rounds=9, ranking=("PTS", "BH/C1", "BH", "SB", "DE", "WIN")),
    ),
)
