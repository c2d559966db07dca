"""A plan as plain data, for the command line and the API. Its keys are public."""

from roundwise.planning import advice, clocks
from roundwise.planning.plan import Plan
from roundwise.planning.timetable import on_the_clock


def as_data(made: Plan) -> dict[str, object]:
    control, timed = made.control, clocks.has_clocks(made.sport)
    go = timed and clocks.by_adjusted_time(control, made.sport)
    chess = timed and not go
    return {
        "players": made.entrants,
        "time_control": str(clocks.in_words(control, made.sport)),
        "rounds_needed": made.rounds_needed,
        "rounds_that_fit": made.rounds_that_fit,
        "rounds": made.rounds,
        "boards": made.boards,
        "spare_boards": made.spares,
        "games": made.games,
        "game_minutes": made.timetable.game,
        "changeover_minutes": made.timetable.changeover,
        "longest_minutes": made.longest_minutes(),
        "longest_control": made.longest_control() or None,
        "fide_class": (chess and control.fide_class()) or None,
        "uschess_class": (chess and control.uschess_class()) or None,
        "egf_class": (go and control.egf_class()) or None,
        "running_order": [
            dict(zip(("round", "day", "start", "end"), row, strict=True))
            for row in running_order(made)
        ],
        "warnings": list(map(str, advice.warnings(made))),
    }


def running_order(made: Plan) -> list[tuple[int, int, str, str]]:
    sittings = enumerate((each.sitting for each in made.running_order), 1)
    return [(n, at.day + 1, on_the_clock(at.start), on_the_clock(at.end)) for n, at in sittings]
