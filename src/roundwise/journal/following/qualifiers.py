"""Put whoever has qualified into the draw of the next phase."""

from roundwise.journal.facts.phases import DrawSet
from roundwise.journal.facts.rounds import (
    RoundRemoved,
)
from roundwise.journal.following.rounds import go_through
from roundwise.journal.following.sequel import Sequel
from roundwise.model.contest import contest_of
from roundwise.model.group import GroupId, Slot
from roundwise.model.text import say
from roundwise.pairing.schedules.qualifying import earned_draw, neighbour


def fill_next_phase(
    sequel: Sequel, group: GroupId, keep_draw: bool, keep_lines: bool = False
) -> bool:
    following = neighbour(sequel.contest(group), 1)
    if not following:
        return False
    later = following[0]
    stored, earned = later.group.draw or (), earned_draw(later)
    if stored == earned or (later.rounds and (keep_draw or not earned)):
        return False
    was_earned = earned_draw(contest_of(sequel.before, later.group.id))
    if later.rounds and set(was_earned) == set(earned):
        return False
    # A draw that the arbiter arranged, or that is being played, changes as little as it can.
    draw = earned if stored == was_earned and not later.rounds else _refilled(stored, earned)
    if keep_lines and len(stored) == len(earned):
        draw = _substituted(stored, earned)
    if draw == stored:
        return False
    if later.rounds:
        sequel.warnings.append(
            say(
                "“{phase}” has begun, and its draw changes.",
                id="schedule.draw-changes",
                phase=later.title,
            )
        )
    elif later.group.rounds:
        sequel.add(RoundRemoved(later.group.id, 1))
    sequel.add(DrawSet(later.group.id, draw))
    go_through(sequel, later.group.id, 0)
    fill_next_phase(sequel, later.group.id, keep_draw, keep_lines)
    return True


def _substituted(stored: tuple[Slot, ...], earned: tuple[Slot, ...]) -> tuple[Slot, ...]:
    """Whoever still qualifies keeps their line. A vacant one goes to the same group if it can."""
    by_entrant, drawn = {slot.entrant: slot for slot in earned}, {x.entrant for x in stored}
    coming = [slot for slot in earned if slot.entrant not in drawn]

    def heir(vacant: Slot) -> Slot:
        coming.sort(key=lambda slot: slot.group != vacant.group)
        return coming.pop(0)

    return tuple(by_entrant.get(slot.entrant) or heir(slot) for slot in stored)


def _refilled(stored: tuple[Slot, ...], earned: tuple[Slot, ...]) -> tuple[Slot, ...]:
    """Each line keeps its place in a group. If other places qualify, the draw is made anew."""
    by_source = {(slot.group, slot.place): slot for slot in earned}
    if by_source.keys() != {(slot.group, slot.place) for slot in stored}:
        return earned
    return tuple(by_source[slot.group, slot.place] for slot in stored)
