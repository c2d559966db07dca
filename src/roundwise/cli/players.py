"""``roundwise players``"""

from pathlib import Path
from typing import Any

from roundwise.cli import options
from roundwise.cli.files import chosen_contest, naming, read_bytes, report
from roundwise.cli.options import argument
from roundwise.cli.tables import Value, print_rows
from roundwise.formats.registry import NotAnEvent, read_event
from roundwise.model.contest import Contest
from roundwise.model.people import Person
from roundwise.views.players import Listing, player_list

COLUMNS = ("no", "name", "rating", "title", "rank", "federation", "club", "sex", "fide_id")

_LINE = options.whole(0, 10**7)
_REPEATED: dict[str, Any] = {"action": "append", "default": []}

ARGUMENTS = (
    argument("file", metavar="FILE", type=Path, help="an event file or a player list"),
    options.formats("csv", "json"),
    argument("--members", action="store_true", help="the players of each team, not the teams"),
    options.SECTION,
    options.ENCODING,
    argument("--sheet", metavar="NAME", help="list: which sheet of a workbook"),
    argument("--header-line", metavar="N", type=_LINE, help="list: the header's line; 0 for none"),
    argument("--column", metavar="N=FIELD", help="list: such as 3=rating", **_REPEATED),
    argument("--take-line", metavar="N", type=_LINE, help="list: it is a player", **_REPEATED),
    argument("--skip-line", metavar="N", type=_LINE, help="list: it is no player", **_REPEATED),
    argument("--guess", action="store_true", help="list: go on where it is ambiguous"),
    argument("--show-columns", action="store_true", help="list: say what each column was read as"),
)


def players(
    file: Path, form: str, members: bool, section: str | None, encoding: str | None, **answers: Any
) -> None:
    """List the entrants of an event or of a player list, in the file's order."""
    data = read_bytes(file)
    with naming(file):
        try:
            reading = read_event(data, encoding=encoding)
        except NotAnEvent:
            rows = _listed(file, data, encoding, **answers)
        else:
            report(file, reading.remarks)
            contest = chosen_contest(reading.event, section)
            if members:
                print_rows((*COLUMNS, "team"), _member_rows(contest), form)
                return
            rows = list(map(_entrant_row, player_list(contest, contest.section.entrants.values())))
    print_rows(COLUMNS, rows, form)


def _member_rows(contest: Contest) -> list[list[Value]]:
    """Numbered as ``ratings`` numbers them."""
    from roundwise.ratings.section import players_of, pool_of

    entrants = contest.section.entrants.values()
    teams = {member: entrant.name for entrant in entrants for member in entrant.members}
    players = players_of(contest.section, pool_of(contest.event, contest.section))
    return [[*_row(x.number, x.person), teams.get(x.person.id, "")] for x in players]


def _listed(
    file: Path,
    data: bytes,
    encoding: str | None,
    sheet: str | None,
    header_line: int | None,
    column: list[str],
    take_line: list[int],
    skip_line: list[int],
    guess: bool,
    show_columns: bool,
) -> list[list[Value]]:
    from roundwise.cli.player_list import columns_chosen, read_list
    from roundwise.cli.player_list import show_columns as show
    from roundwise.formats.lists import Choices

    choices = Choices(
        encoding or "",
        sheet or "",
        header_line,
        columns=columns_chosen(column),
        lines={line: line not in skip_line for line in (*take_line, *skip_line)},
    )
    found = read_list(file, data, choices, guess)
    if show_columns:
        show(found.columns)
    return [_row(number, each.person) for number, each in enumerate(found.players, 1)]


def _entrant_row(listing: Listing) -> list[Value]:
    who = listing.who
    return _row(who.number, listing.alone or Person(0, who.name, who.rating))


def _row(number: int | None, person: Person) -> list[Value]:
    details = (person.title, person.rank, person.federation, person.club, person.sex)
    return [number, person.name, person.rating, *details, person.ids.get("fide", "")]
