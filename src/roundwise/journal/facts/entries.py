"""Facts about who has entered."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from roundwise.journal.edits import using_ids, with_section, without
from roundwise.journal.fact import Fact, Path
from roundwise.model.event import Event, SectionId
from roundwise.model.people import Entrant, EntrantId, Person, PersonId


@dataclass(frozen=True)
class PeopleSet(Fact, kind="people-set"):
    """Adds the new ones and replaces the others."""

    people: tuple[Person, ...]

    def apply(self, event: Event) -> Event:
        changed = {person.id: person for person in self.people}
        return using_ids(replace(event, people={**event.people, **changed}), changed)

    def inverse(self, before: Event) -> list[Fact]:
        old = tuple(before.people[each.id] for each in self.people if each.id in before.people)
        new = tuple(each.id for each in self.people if each.id not in before.people)
        return [PeopleSet(old), PeopleRemoved(new)]

    def touches(self, before: Event) -> list[Path]:
        # A correction leaves alone the games that only need the person to be there.
        return [
            ("person", each.id, "details") if each.id in before.people else ("person", each.id)
            for each in self.people
        ]


@dataclass(frozen=True)
class PeopleRemoved(Fact, kind="people-removed"):
    people: tuple[PersonId, ...]

    def apply(self, event: Event) -> Event:
        return replace(event, people=without(event.people, self.people))

    def inverse(self, before: Event) -> list[Fact]:
        return [PeopleSet(tuple(before.people[person] for person in self.people))]

    def touches(self, before: Event) -> list[Path]:
        return [("person", person) for person in self.people]


@dataclass(frozen=True)
class EntrantsSet(Fact, kind="entrants-set"):
    """Adds the new ones and replaces the others."""

    section: SectionId
    entrants: tuple[Entrant, ...]

    def apply(self, event: Event) -> Event:
        section = event.section(self.section)
        changed = {entrant.id: entrant for entrant in self.entrants}
        section = replace(section, entrants={**section.entrants, **changed})
        return using_ids(with_section(event, section), changed)

    def inverse(self, before: Event) -> list[Fact]:
        known = before.section(self.section).entrants
        old = tuple(known[each.id] for each in self.entrants if each.id in known)
        new = tuple(each.id for each in self.entrants if each.id not in known)
        return [EntrantsSet(self.section, old), EntrantsRemoved(self.section, new)]

    def touches(self, before: Event) -> list[Path]:
        return [("entrant", entrant.id) for entrant in self.entrants]

    def needs(self, before: Event) -> list[Path]:
        members = (("person", member) for entrant in self.entrants for member in entrant.members)
        return [("section", self.section, "entrant-kind"), *members]


@dataclass(frozen=True)
class EntrantsRemoved(Fact, kind="entrants-removed"):
    section: SectionId
    entrants: tuple[EntrantId, ...]

    def apply(self, event: Event) -> Event:
        section = event.section(self.section)
        kept = without(section.entrants, self.entrants)
        return with_section(event, replace(section, entrants=kept))

    def inverse(self, before: Event) -> list[Fact]:
        known = before.section(self.section).entrants
        return [EntrantsSet(self.section, tuple(known[entrant] for entrant in self.entrants))]

    def touches(self, before: Event) -> list[Path]:
        return [("entrant", entrant) for entrant in self.entrants]


@dataclass(frozen=True)
class Renumbered(Fact, kind="renumbered"):
    """Goes with every change to who is in a section, even if no other number moves."""

    section: SectionId
    numbers: Mapping[EntrantId, int]

    def apply(self, event: Event) -> Event:
        section = event.section(self.section)
        moved = {who: replace(section.entrants[who], number=n) for who, n in self.numbers.items()}
        return with_section(event, replace(section, entrants={**section.entrants, **moved}))

    def inverse(self, before: Event) -> list[Fact]:
        known = before.section(self.section).entrants
        return [Renumbered(self.section, {who: known[who].number for who in self.numbers})]

    def touches(self, before: Event) -> list[Path]:
        moved: list[Path] = [("entrant", entrant) for entrant in self.numbers]
        return [("section", self.section, "numbers"), *moved]
