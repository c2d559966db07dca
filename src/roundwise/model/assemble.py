"""Put an event of one section together from its parts, as a file reader or a simulation does."""

from collections.abc import Iterable, Mapping, Sequence

from roundwise.model.event import Details, Event, Phase, Section, Settings
from roundwise.model.group import Adjustment, Attendance, Group
from roundwise.model.people import Entrant, EntrantId, Person, Personal, PersonId
from roundwise.model.rounds import Round
from roundwise.model.rules import Rules


def assemble(
    details: Details,
    settings: Settings,
    rules: Rules,
    people: Iterable[Person],
    entrants: Iterable[Entrant],
    rounds: Sequence[Round] = (),
    *,
    attendance: Mapping[EntrantId, Attendance] | None = None,
    adjustments: Sequence[Adjustment] = (),
    starts: Mapping[int, str] | None = None,
    personal: Mapping[PersonId, Personal] | None = None,
) -> Event:
    """The caller gives the ids of people, entrants and matches, each unique among its kind."""
    by_person = {person.id: person for person in people}
    by_entrant = {entrant.id: entrant for entrant in entrants}
    matches = (max(each.matches, default=0) for each in rounds)
    free = 1 + max((0, *by_person, *by_entrant, *matches))
    group = Group(
        free, rounds=tuple(rounds), attendance=attendance or {}, adjustments=tuple(adjustments)
    )
    phase = Phase(free + 1, rules, (group,), starts=starts or {})
    section = Section(free + 2, settings, (phase,), by_entrant)
    return Event(details, (section,), by_person, next_id=free + 3, personal=personal or {})
