"""A journal as it would be had one person entered without a name."""

import re
from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any

from roundwise.journal.changes import Change
from roundwise.model.people import Person, PersonId
from roundwise.model.text import Mention, Text, say
from roundwise.model.text.sentences import Joined, Listed, Value


def without_name(journal: list[Change], person: PersonId) -> tuple[list[Change], set[str]]:
    """Also gives every name that the person has had."""
    alias, names = str(say("Anonymous {n}", n=person)), set[str]()

    def nameless(each: Person) -> Person:
        if each.id != person:
            return each
        names.add(each.name)
        return Person(person, alias, each.rating, rank=each.rank)

    journal = _with_each(Person, nameless, journal)
    journal = _with_each(Text, _renamer(person, names, alias), journal)
    return [replace(each, by=alias) if each.by in names else each for each in journal], names


def _renamer(person: PersonId, names: set[str], alias: str) -> Callable[[Value], Value]:
    spellings = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    # Format 1 has a name or a list of names as a plain string. "Ana" is not in "Ana Ruiz".
    whole_name = re.compile(rf"(?:^|(?<=[,;/] ))(?:{spellings})(?=$|[,;] | /)")

    def by_name(words: str) -> str:
        return whole_name.sub(lambda _: alias, words)

    def renamed(value: Value) -> Value:
        match value:
            case Text():
                return replace(value, values={k: renamed(x) for k, x in value.values.items()})
            case Listed() | Joined():
                return value._replace(items=tuple(map(renamed, value.items)))
            # Somebody who is still to be added has the id 0, and is known by name alone.
            case Mention(people=people) if people and all(people):
                if person not in people:
                    return value
                parts = value.split(" / ") if people[1:] else [str(value)]
                if len(parts) != len(people):
                    return Mention(by_name(value), people)
                parts[people.index(person)] = alias
                return Mention(" / ".join(parts), people)
        return by_name(value) if isinstance(value, str) else value

    return renamed


def _with_each(kind: type[Any], change: Callable[[Any], object], whole: Any) -> Any:
    """A copy in which every value of this kind is changed, however deep it lies."""

    def within(part: Any) -> Any:
        if isinstance(part, kind):
            return change(part)
        if is_dataclass(part) and not isinstance(part, type):
            given = (each.name for each in fields(part) if each.init)
            return replace(part, **{name: within(getattr(part, name)) for name in given})
        if isinstance(part, Mapping):
            return {key: within(each) for key, each in part.items()}
        if isinstance(part, list | tuple):
            return getattr(part, "_make", type(part))(map(within, part))
        return part

    return within(whole)
