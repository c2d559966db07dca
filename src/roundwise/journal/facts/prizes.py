"""Facts about a section's prizes."""

from dataclasses import dataclass, replace

from roundwise.journal.edits import with_section
from roundwise.journal.fact import Fact, Path
from roundwise.model.event import Event, SectionId
from roundwise.model.prizes import PrizeFund


@dataclass(frozen=True)
class PrizesSet(Fact, kind="prizes-set"):
    section: SectionId
    prizes: PrizeFund

    def apply(self, event: Event) -> Event:
        return with_section(event, replace(event.section(self.section), prizes=self.prizes))

    def inverse(self, before: Event) -> list[Fact]:
        return [PrizesSet(self.section, before.section(self.section).prizes)]

    def touches(self, before: Event) -> list[Path]:
        return [("section", self.section, "prizes")]

    def needs(self, before: Event) -> list[Path]:
        return [("entrant", entrant) for entrant in self.prizes.named_entrants]
