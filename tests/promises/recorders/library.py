"""``import roundwise``: its names, the types of its arguments and values, and its errors."""

import inspect
from contextlib import chdir
from dataclasses import fields, is_dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints

import roundwise
from tests.promises.recorders.outside import small_event


def _public():
    """Each public name with its value, and then each public member of a class."""
    for name in roundwise.__all__:
        value = getattr(roundwise, name)
        yield name, value
        if inspect.isclass(value) and not issubclass(value, Exception):
            own = [each.name for each in fields(value)] if is_dataclass(value) else []
            members = (each for each in [*own, *vars(value)] if not each.startswith("_"))
            yield from ((f"{name}.{each}", vars(value).get(each)) for each in members)


def names():
    for name, value in _public():
        yield name
        if inspect.isfunction(value):
            for place, each in enumerate(inspect.signature(value).parameters.values()):
                where = "keyword" if each.kind is each.KEYWORD_ONLY else f"position {place}"
                yield f"{name}({each.name}) {where}"
                if each.default is not each.empty:
                    yield f"{name}({each.name}) defaults to {each.default!r}"
        elif inspect.isclass(value) and issubclass(value, Exception):
            bases = (base.__name__ for base in value.__mro__[1:])
            yield from (f"{name} is a {base}" for base in bases if base in roundwise.__all__)


def lines():
    for name, value in _public():
        yield from type_lines(name, value)
    with TemporaryDirectory() as folder, chdir(folder):
        yield from _errors()


def type_lines(name, value):
    if isinstance(value, property):
        yield f"{name} is {_type(get_type_hints(value.fget)['return'])}"
    elif is_dataclass(value):
        yield from (f"{name}.{x} is {_type(hint)}" for x, hint in get_type_hints(value).items())
    elif inspect.isfunction(value):
        hints = get_type_hints(value)
        yield f"{name}() gives {_type(hints.pop('return'))}"
        for argument, hint in hints.items():
            yield from (f"{name}({argument}) may be {form}" for form in _forms(hint))
        given = inspect.signature(value).parameters.values()
        needed = [each.name for each in given if each.default is each.empty]
        yield f"{name}() requires {' '.join(needed) or 'nothing'}"


def _forms(hint):
    origin, parts = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        return [form for part in parts for form in _forms(part)]
    if origin is Literal:
        return list(map(repr, parts))
    if origin:
        return [f"{origin.__name__}[{', '.join(map(_type, parts))}]"]
    return [{NoneType: "None", ...: "..."}.get(hint) or hint.__name__]


def _type(hint):
    return " | ".join(sorted(_forms(hint)))


def _errors():
    Path("garbage.trf").write_text("001 garbage\n")
    duel = small_event("duel.trf", players=2, rounds=2, played=1)
    playing = small_event("open.trf", players=4, rounds=3)
    match = playing.pair().matches[0]
    over = small_event("over.trf", players=2, rounds=1, played=1)
    yield f"Tournament.remarks is {type(roundwise.load('duel.trf').remarks).__name__}"
    mistakes = {
        "an unknown preset": lambda: roundwise.create("Sample", "nothing"),
        "a file that is no event": lambda: roundwise.load("garbage.trf"),
        "an unknown entrant": lambda: playing.withdraw("Nobody"),
        "an unknown tie-break": lambda: playing.standings(["NOTHING"]),
        "an unknown format": lambda: playing.save("out.nothing"),
        "an unknown document": lambda: playing.pdf("nothing"),
        "an unreadable result": lambda: playing.record(match, "maybe"),
        "pairing with results missing": playing.pair,
        "pairing after the last round": over.pair,
        "pairing at a dead end": duel.pair,
    }
    for mistake, call in mistakes.items():
        try:
            call()
        except roundwise.RoundwiseError as error:
            kinds = (each.__name__ for each in type(error).__mro__)
            yield from (f"{mistake} raises {kind}" for kind in kinds if kind in roundwise.__all__)
            yield from (f"{mistake} gives {each}" for each in _details(error))


def _details(error):
    for name in ("line", "warnings", "obstacles", "ways_out"):
        if hasattr(error, name):
            yield f"{name} as {type(getattr(error, name)).__name__}"
    yield from (f"the way out {way.key!r}" for way in getattr(error, "ways_out", ()))
