"""``roundwise plan``"""

from roundwise.cli import options
from roundwise.cli.console import warn
from roundwise.cli.options import argument
from roundwise.cli.tables import as_table, print_json
from roundwise.model.text import Text, joined, say
from roundwise.planning import advice, clocks
from roundwise.planning.plan import Outline, Plan
from roundwise.planning.summary import as_data, running_order
from roundwise.planning.timetable import read_clock_time
from roundwise.sports.presets import preset_for

ARGUMENTS = (
    argument("--players", metavar="N", type=int, required=True, help="players, pairs or teams"),
    argument("--time-control", metavar="T", required=True, help="such as 90+30 or 'G/25 d5'"),
    argument("--minutes", metavar="M", type=int, required=True, help="booked for play, each day"),
    argument("--preset", metavar="KEY", default="chess-club", help="the sport and the format"),
    argument("--rounds", metavar="R", type=int, help="instead of the number advised"),
    argument("--start", metavar="HH:MM", type=read_clock_time, default=600, help="of round 1"),
    argument("--days", metavar="D", type=int, default=1, help="the days of play"),
    argument("--changeover", metavar="M", type=int, help="between rounds: 10, or 5 in blitz"),
    argument("--break", dest="rest", metavar="M", type=int, default=0, help="one break a day"),
    argument("--courts", dest="places", metavar="K", type=int, help="matches at once, at most"),
    argument("--boards", metavar="B", type=int, help="in a match of a team preset"),
    argument(
        "--simulate",
        metavar="SECONDS",
        type=options.whole(1, 3600),
        help="spend up to so long on the chance of a sole winner",
    ),
    options.formats("json"),
)


def plan(
    players: int,
    time_control: str,
    minutes: int,
    preset: str,
    rounds: int | None,
    start: int,
    days: int,
    changeover: int | None,
    rest: int,
    places: int | None,
    boards: int | None,
    simulate: int | None,
    form: str,
) -> None:
    """Work out the rounds, the running order and the equipment for an event."""
    given = (rounds, start, days, changeover, rest, places, boards)
    made = Plan(Outline(preset_for(preset), (players,), time_control, minutes, *given))
    data = as_data(made)
    if form != "json":
        _print_tables(made)
    if simulate:
        data["sole_winner"] = _chances(made, simulate, show=form != "json")
    if form == "json":
        print_json(data)
    for warning in advice.warnings(made):
        warn(warning)


def _print_tables(made: Plan) -> None:
    facts = [
        (say("Time control"), clocks.in_words(made.control, made.sport)),
        *clocks.classes(made.control, made.sport),
        (say("Rounds needed"), made.rounds_needed or say("Any number")),
        (say("Rounds that fit"), made.rounds_that_fit),
        (say("Rounds planned"), made.rounds),
        (
            say("Longest control that fits"),
            made.longest_control() or say("None", context="no time control"),
        ),
    ]
    width = max(len(str(label)) for label, _ in facts)
    print(*(f"{label!s:{width}}  {value}" for label, value in facts), sep="\n")
    print("", as_table(("round", "day", "start", "end"), running_order(made)), sep="\n")
    things = [(str(thing), count, spare) for thing, count, spare in made.equipment]
    print("", as_table(("equipment", "needed", "spare"), things), sep="\n")


def _chances(made: Plan, seconds: int, show: bool) -> list[dict[str, int]]:
    from roundwise.simulation.sole_winner import Chance, Tally, basis, trial_for

    trial = trial_for(made)
    if isinstance(trial, Text):
        warn(trial)
        return []
    tally = Tally(trial)
    tally.play(seconds)
    if show:
        print(
            "", say("Chance of a sole winner"), as_table(Chance._fields, tally.chances()), sep="\n"
        )
    warn(joined(" ", basis(tally)))
    return [each._asdict() for each in tally.chances()]
