"""Draws, phases and courts."""

from roundwise.journal.edits import phase_contest
from roundwise.journal.schedules import courts, draws, phases
from roundwise.model.event import Event
from roundwise.model.options import read_options
from roundwise.pairing.schedules.qualifying import Qualifying
from roundwise.web.api.commands.registry import Sent, command, id_in
from roundwise.web.api.schemas.rounds import Cut


@command("set-courts", courts.SetCourts)
class SetCourts:
    """For the group's whole section. With 0 there is room for every match, and no queue."""

    group: int
    count: int


@command("draw-groups", draws.DrawGroups)
class DrawGroups:
    """Cut the field into groups. What is not given stays as the settings have it."""

    group: int
    size: int | None = None
    cut: Cut | None = None


@command("set-seeding", draws.SetSeeding)
class SetSeeding:
    """Put a group's entrants in the arbiter's order."""

    group: int
    order: tuple[int, ...]


@command("draw-by-lot", draws.DrawByLot)
class DrawByLot:
    """Shuffle the order in each group of a phase."""

    group: int
    in_bands: bool = False


@command("swap-in-draw", draws.SwapInDraw)
class SwapInDraw:
    """Two entrants take each other's place, in one group or in two."""

    group: int
    first: int
    second: int


@command("add-phase", phases.AddPhase)
class AddPhase:
    section: int
    system: str
    qualifiers: int
    best_next: int = 0


@command("set-format", phases.SetFormat)
class SetFormat:
    """Play a section that has not begun as a round robin or a bracket, whatever its sport."""

    section: int
    system: str


@command("set-qualifiers", phases.SetQualifiers)
class SetQualifiers:
    """What is left out stays as it is."""

    phase: int
    qualifiers: int
    best_next: int = 0

    @staticmethod
    def standing(event: Event, sent: Sent) -> Sent:
        options = phase_contest(event, id_in(sent, "phase")).rules.options
        now = read_options(Qualifying, options)
        return {"qualifiers": now.qualifiers, "best_next": now.best_next}


@command("remove-phase", phases.RemovePhase)
class RemovePhase:
    phase: int
