"""``roundwise players``"""

from pathlib import Path

from roundwise.cli import options
from roundwise.cli.files import chosen_contest, naming, read_bytes, report
from roundwise.cli.options import argument
from roundwise.cli.tables import Value, print_rows
from roundwise.formats.registry import NotAnEvent, read_event
from roundwise.model.contest import Contest
from roundwise.model.people import Entrant, Person

COLUMNS = ("no", "name", "rating", "title", "rank", "federation", "club", "sex", "fide_id")

ARGUMENTS = (
    argument("file", metavar="FILE", type=Path, help="an event file or a player list"),
    options.formats("csv", "json"),
    options.SECTION,
    options.ENCODING,
)


def players(file: Path, form: str, section: str | None, encoding: str | None) -> None:
    """List the entrants of an event or of a player list, in the file's order."""
    data = read_bytes(file)
    with naming(file):
        try:
            reading = read_event(data, encoding=encoding)
        except NotAnEvent:
            rows = _listed(file, data, encoding)
        else:
            report(file, reading.remarks)
            contest = chosen_contest(reading.event, section)
            rows = [_entrant_row(contest, each) for each in contest.section.entrants.values()]
    print_rows(COLUMNS, rows, form)


def _listed(file: Path, data: bytes, encoding: str | None) -> list[list[Value]]:
    from roundwise.formats.lists import Choices, read_players

    found = read_players(data, Choices(encoding=encoding or ""))
    report(file, (*found.skipped, *found.doubts))
    return [_row(number, each.person) for number, each in enumerate(found.players, 1)]


def _entrant_row(contest: Contest, entrant: Entrant) -> list[Value]:
    members = contest.members(entrant.id)
    if len(members) == 1 and not entrant.name:
        return _row(entrant.number, members[0])
    return _row(entrant.number, Person(0, contest.name(entrant.id), contest.rating(entrant.id)))


def _row(number: int, person: Person) -> list[Value]:
    details = (person.title, person.rank, person.federation, person.club, person.sex)
    return [number, person.name, person.rating, *details, person.ids.get("fide", "")]
