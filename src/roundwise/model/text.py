"""Sentences for people, kept as a template and values until somebody reads them."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field
from fractions import Fraction

translator: ContextVar[Callable[[str], str]] = ContextVar("translator", default=str)
"""Turns an English template into the reader's language. An interface may set it per request."""

_PLACEHOLDER = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True, slots=True)
class Text:
    """A translatable sentence. Values are never read as templates, so names stay text."""

    template: str
    values: Mapping[str, Text | str] = field(default_factory=dict)

    def __str__(self) -> str:
        # Not str.format: a stored template can come from a file, and must not reach attributes.
        return _PLACEHOLDER.sub(self._value, translator.get()(self.template))

    def _value(self, found: re.Match[str]) -> str:
        return str(self.values.get(found[1], found[0]))


def say(template: str, /, **values: object) -> Text:
    """Mark a sentence for translation.

    >>> print(say("{name} has {points} points.", name="Ana", points=Fraction(5, 2)))
    Ana has 2½ points.
    """
    return Text(template, {key: _shown(value) for key, value in values.items()})


def say_count(one: str, many: str, n: int | Fraction, /, **values: object) -> Text:
    """A sentence that depends on the number ``{n}``."""
    return say(one if n == 1 else many, n=n, **values)


def listed(items: Iterable[object], most: int = 8) -> Text:
    """Join with commas and "and", counting whatever goes beyond ``most``.

    >>> print(listed(["Ana", "Bo", "Cy"]), "/", listed(range(5), most=2))
    Ana, Bo and Cy / 0, 1 and 3 more
    >>> print(listed(["Ruiz, Ana", "Li, Bo", "Cy"]))
    Ruiz, Ana; Li, Bo and Cy
    """
    shown = [_shown(item) for item in items]
    if len(shown) > most:
        shown[most:] = [say("{n} more", n=len(shown) - most)]
    if len(shown) < 2:
        return say("{item}", item=shown[0] if shown else "")
    # "Ruiz, Ana" and "Sato, Jun" would run together between commas.
    between = "; " if any(", " in str(each) for each in shown) else ", "
    return say("{others} and {last}", others=between.join(map(str, shown[:-1])), last=shown[-1])


def _shown(value: object) -> Text | str:
    if isinstance(value, Text):
        return value
    return show_points(value) if isinstance(value, Fraction) else str(value)


def show_points(value: Fraction | int) -> str:
    """A score as it is written on a wall.

    >>> [show_points(Fraction(n, 4)) for n in (0, 2, 14, 37, -2)]
    ['0', '½', '3½', '9.25', '-½']
    """
    if value.denominator != 2:
        return show_decimal(value)
    return f"{'-' if value < 0 else ''}{abs(value.numerator) // 2 or ''}½"


def show_decimal(value: Fraction | int, places: int = 4) -> str:
    """A number for files and spreadsheets, rounded half away from zero.

    >>> [show_decimal(value) for value in (3, Fraction(7, 2), Fraction(-2, 3))]
    ['3', '3.5', '-0.6667']
    """
    if value.denominator == 1:
        return str(value.numerator)
    scale = 10**places
    scaled = (2 * abs(value.numerator) * scale + value.denominator) // (2 * value.denominator)
    whole, part = divmod(scaled, scale)
    digits = f"{whole}.{part:0{places}d}".rstrip("0").rstrip(".")
    return f"-{digits}" if value < 0 and scaled else digits


def read_points(text: str) -> Fraction:
    """Read a score as people type it. Raises ``ValueError`` for anything else.

    >>> [str(read_points(text)) for text in ("1", "0,5", "2½", "1/2", "-.5")]
    ['1', '1/2', '5/2', '1/2', '-1/2']
    """
    plain = text.strip().replace(",", ".").replace("½", ".5").replace("−", "-")
    # Fraction would also take exponents, and 1e999999999 takes minutes to build.
    if len(plain) > 20 or plain.strip("0123456789./+-"):
        raise ValueError(text)
    try:
        return Fraction(plain)
    except ZeroDivisionError:
        raise ValueError(text) from None
