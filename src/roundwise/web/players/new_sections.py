"""Further sections like the present one: asked for in the settings, or named by a player list."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from roundwise.formats.lists.columns import words_of
from roundwise.formats.lists.listing import Listed
from roundwise.journal.command import Command, Decision
from roundwise.journal.settings.setup import AddSection, SetSettings, SetStarts
from roundwise.model.event import Event, Section

_MOST = 30
"""A column with more different values is not one of sections."""


@dataclass(frozen=True)
class StartNewestSection(Command):
    """The id of a section is not known until the command before this one has made it."""

    starts: Mapping[int, str]

    def decide(self, event: Event) -> Decision:
        return SetStarts(event.sections[-1].phases[0].id, self.starts).decide(event)


def copy_of(section: Section, name: str) -> AddSection:
    settings = replace(
        section.settings, name=name, min_rating=None, max_rating=None, numbered_by_hand=False
    )
    return AddSection(settings, replace(section.phases[0].rules, first_colour=None))


def missing_sections(event: Event, players: Sequence[Listed]) -> list[str]:
    """Those that the list names and the event lacks, the strongest first."""
    named: dict[str, list[Listed]] = {}
    for each in players:
        if key := "".join(words_of(each.section)):
            named.setdefault(key, []).append(each)
    if len(named) > _MOST or (len(named) == 1 and len(event.sections) == 1):
        return []
    strongest = sorted(named.values(), key=lambda rows: -max(x.person.rating or 0 for x in rows))
    labels = (rows[0].section for rows in strongest)
    return [name for name in labels if not any(_means(name, each) for each in event.sections)]


def is_blank(event: Event) -> bool:
    return len(event.sections) == 1 and not event.sections[0].entrants


def adding(event: Event, home: Section, players: Sequence[Listed]) -> list[Command]:
    """A blank event's only section becomes the first of them, unless the list has a use for it."""
    names = missing_sections(event, players)
    commands: list[Command] = []
    if names and is_blank(event) and not any(_means(each.section, home) for each in players):
        commands.append(SetSettings(home.id, replace(home.settings, name=names.pop(0))))
    for name in names:
        commands += (copy_of(home, name), StartNewestSection(home.phases[0].starts))
    return commands


def _means(label: str, section: Section) -> bool:
    wanted, words = words_of(label), words_of(section.settings.name)
    return "".join(wanted) == "".join(words) or set(wanted) <= set(words)
