"""Check a public call's arguments against its annotations, so that a bad one gets a sentence."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from decimal import Decimal
from fractions import Fraction
from functools import cache, wraps
from inspect import Parameter, isfunction, signature
from itertools import chain, repeat
from numbers import Real
from os import PathLike, fspath
from pathlib import Path
from reprlib import repr as short
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from roundwise.model.errors import BadFile, InvalidInput
from roundwise.model.results import half_up
from roundwise.model.text import Text, joined, listed, say

F = TypeVar("F", bound=Callable[..., Any])
T = TypeVar("T")

_LONGEST_ROW = 6
"""A player given as a tuple may be unrated, and go on with title, rank, federation and club."""
_LARGEST = 10**100
_LONGEST_SEED = 18


class BadArgument(InvalidInput, ValueError, TypeError):
    """It is also what Python would raise, which a caller may be catching."""


class _UnfitError(Exception):
    pass


def checked(function: F) -> F:
    parameters, hints = signature(function), cache(lambda: get_type_hints(function))

    @wraps(function)
    def call(*arguments: Any, **keywords: Any) -> Any:
        bound = parameters.bind(*arguments, **keywords)
        for name, value in bound.arguments.items():
            if name in hints():
                meant = _as_meant(parameters.parameters[name], value)
                bound.arguments[name] = _argument(name, meant, hints()[name])
        return function(*bound.args, **bound.kwargs)

    return cast(F, call)


def checked_methods(kind: type[T]) -> type[T]:
    for name, member in list(vars(kind).items()):
        if isfunction(member) and not name.startswith("_"):
            setattr(kind, name, checked(member))
    return kind


def _as_meant(parameter: Parameter, value: object) -> object:
    """A database's NULL, a rating with decimals and a seed from the clock or the command line."""
    if value is None and parameter.default == "":
        return ""
    if parameter.name == "seed" and isinstance(value, str) and value.isdecimal():
        return int(value[:_LONGEST_SEED])
    if parameter.name in ("rating", "seed") and isinstance(value, float | Decimal | Fraction):
        with suppress(ValueError, OverflowError):
            return half_up(Fraction(value), 1)
    return value


def _argument(name: str, value: object, hint: Any) -> object:
    try:
        return _fitted(value, hint)
    except _UnfitError:
        raise BadArgument(joined(" ", (_cannot_be(name, value), *_advice(hint)))) from None


def _cannot_be(name: str, value: object) -> Text:
    shown = "…" if isinstance(value, int) and abs(value) >= _LARGEST else short(value)
    return say("{name} cannot be {value}.", id="library.bad-argument", name=name, value=shown)


def _fitted(value: Any, hint: Any) -> object:
    """A table's 1850.0 is a whole number, any iterable is a list, and anything is true or false."""
    origin, parts = get_origin(hint) or hint, get_args(hint)
    if origin in (Union, UnionType):
        for part in parts:
            try:
                return _fitted(value, part)
            except _UnfitError:
                continue
    elif origin is bool or (origin is Literal and isinstance(value, str) and value in parts):
        return value
    elif origin is int:
        if isinstance(value, Real) and abs(cast(float, value)) < _LARGEST and not value % 1:
            return int(cast(float, value))
    elif origin is str:
        if isinstance(value, str) and value.encode(errors="ignore").decode() == value:
            return value
    elif origin is not Literal and issubclass(origin, Iterable):
        return _fitted_items(value, origin, parts)
    elif origin is not Literal and isinstance(value, origin):
        return value
    raise _UnfitError


def _fitted_items(value: object, origin: type, parts: tuple[Any, ...]) -> list[object]:
    if isinstance(value, str | bytes) or not isinstance(value, Iterable):
        raise _UnfitError
    items = list(value)
    if origin is not tuple:
        return [_fitted(each, parts[0]) for each in items]
    if not 1 <= len(items) <= _LONGEST_ROW:
        raise _UnfitError
    name, rating = parts
    return list(map(_fitted, items, chain((name, rating | None), repeat(str))))


def _advice(hint: Any) -> Iterator[Text]:
    kinds = get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)
    kind, *others = (each for each in kinds if each is not NoneType)
    if others:
        return
    if get_origin(kind) is Literal:
        yield say("Give one of {choices}.", choices=listed(get_args(kind)))
    elif kind is int:
        yield say("Give a whole number.")
    elif kind is str:
        yield say("Give a string.")
    elif get_args(kind) == (str,):
        yield say("Give a list of strings.")


@contextmanager
def file_at(path: str | PathLike[str]) -> Iterator[Path]:
    """What goes wrong with it is a ``BadFile``, and still the ``OSError`` that it was."""
    name = fspath(path)
    if not isinstance(name, str) or "\0" in name:
        raise BadArgument(_cannot_be("path", name))
    try:
        yield Path(name)
    except OSError as error:
        kind: type = type(error)
        both = _also_bad_file(kind)(say("{file}: {cause}.", file=name, cause=error.strerror))
        both.errno, both.strerror, both.filename = error.errno, error.strerror, error.filename
        raise both from None


@cache
def _also_bad_file(kind: type) -> Any:
    def reduced(error: BadFile) -> object:
        return BadFile, (error.reason,)

    return type(kind.__name__, (BadFile, kind), {"__module__": __name__, "__reduce__": reduced})
