"""A change as JSON, the form in which the store and the event file keep it.

Every field is written, defaults too, so that a later default cannot alter an old event.
"""

import json
from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter

import roundwise.journal.facts  # noqa: F401 - registers every kind of fact
from roundwise.journal.changes import Change
from roundwise.journal.consequences.consequence import About, Consequence, Kind
from roundwise.journal.fact import FACTS, Fact
from roundwise.model.errors import BadFile
from roundwise.model.text import Text, say

FORMAT = 2
"""Whatever format 2 adds has a default that means what format 1 meant, so both read alike."""

_UNDECLARED = About(expected=tuple(Kind))
"""Format 1 does not say what a change was for, so its undo would ask about its very purpose."""

_adapters: dict[type[Any], TypeAdapter[Any]] = {}


def adapter(kind: type[Any]) -> TypeAdapter[Any]:
    if kind not in _adapters:
        _adapters[kind] = TypeAdapter(kind)
    return _adapters[kind]


def to_plain(value: object) -> Any:
    """A dataclass of the model as lists, dictionaries, strings and numbers."""
    return adapter(type(value)).dump_python(value, mode="json")


def encode_change(change: Change) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "version": change.version,
        "at": change.at,
        "by": change.by,
        "undoes": change.undoes,
        "summary": to_plain(change.summary),
        "overruled": [to_plain(warning) for warning in change.overruled],
        "about": to_plain(change.about),
        "consequences": [to_plain(each) for each in change.consequences],
        "facts": [{"kind": fact.kind, "data": to_plain(fact)} for fact in change.facts],
    }


def as_line(change: Change) -> str:
    return json.dumps(encode_change(change), ensure_ascii=False, separators=(",", ":"))


def decode_heading(record: dict[str, Any]) -> Change:
    """A change without its facts, which is all that a list of the history needs."""
    if record["format"] > FORMAT:
        raise _from_the_future()
    text = adapter(Text).validate_python
    return Change(
        int(record["version"]),
        text(record["summary"]),
        (),
        tuple(map(text, record["overruled"])),
        None if record["undoes"] is None else int(record["undoes"]),
        str(record["at"]),
        str(record["by"]),
        adapter(About).validate_python(record["about"]) if "about" in record else _UNDECLARED,
        tuple(map(adapter(Consequence).validate_python, record.get("consequences", ()))),
    )


def decode_change(record: dict[str, Any]) -> Change:
    return replace(decode_heading(record), facts=tuple(map(_fact, record["facts"])))


def _fact(record: dict[str, Any]) -> Fact:
    if record["kind"] not in FACTS:
        raise _from_the_future()
    fact: Fact = adapter(FACTS[record["kind"]]).validate_python(record["data"])
    return fact


def _from_the_future() -> BadFile:
    return BadFile(say("This event was saved by a newer Roundwise. Please upgrade to open it."))
