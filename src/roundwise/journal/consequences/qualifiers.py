"""Who goes into a later phase, and on which line of its draw."""

from collections.abc import Iterator

from roundwise.journal.consequences.comparison import Comparison
from roundwise.journal.consequences.consequence import Consequence, Kind
from roundwise.model.contest import Contest
from roundwise.model.people import EntrantId
from roundwise.model.text import Text, listed, say
from roundwise.pairing.schedules.qualifying import origin


def qualifiers(both: Comparison) -> Iterator[Consequence]:
    old, new = both.old, both.new
    if old.group.draw is new.group.draw or new.phase.id == new.section.phases[0].id:
        return
    was, now, phase = _drawn(old), _drawn(new), new.title

    def found(text: Text, *entrants: EntrantId) -> Consequence:
        return Consequence(Kind.QUALIFIERS, text, entrants, asks=bool(was))

    if was and not now:
        text = say("The draw of “{phase}” is open again.", id="consequence.draw-open", phase=phase)
        yield found(text, *was)
        return
    out, into = [x for x in was if x not in now], [x for x in now if x not in was]
    for leaving, coming in zip(out, into, strict=False):
        text = say(
            "{phase}: {new} takes the place of {old} ({origin}).",
            id="consequence.qualifier",
            phase=phase,
            new=both.name(coming),
            old=both.name(leaving),
            origin=origin(new, next(x for x in new.group.draw or () if x.entrant == coming)),
        )
        yield found(text, coming, leaving)
    if more := into[len(out) :]:
        names = listed(map(both.name, more))
        text = say("Into “{phase}”: {names}.", id="consequence.qualified", phase=phase, names=names)
        yield found(text, *more)
    if fewer := out[len(into) :]:
        names = listed(map(both.name, fewer))
        text = say("Out of “{phase}”: {names}.", id="consequence.out", phase=phase, names=names)
        yield found(text, *fewer)
    if moved := [who for line, who in enumerate(now) if who in was and was.index(who) != line]:
        text = say(
            "{phase}: the draw changes for {names}.",
            id="consequence.redrawn",
            phase=phase,
            names=listed(map(both.name, moved)),
        )
        yield found(text, *moved)


def _drawn(contest: Contest) -> list[EntrantId]:
    return [slot.entrant for slot in contest.group.draw or () if slot.entrant is not None]
