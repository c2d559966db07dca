"""What in a wording is not words, and so has to survive translation."""

import re
from functools import lru_cache

COUNTS = frozenset({"{n}", "%(num)s"})
"""The count of ``say_count`` and of ``ngettext``. Any form of a plural may leave it out."""
ID_COMMENT = "id: "
"""Gettext has no field for a sentence's name, so it stands in a comment for the translator."""

_PLACEHOLDER = re.compile(r"\{\w+\}|%\(\w+\)[sd]")
_MARKUP = r"</?[a-z][^<>]*>|&#?\w+;"
NOT_WORDS = re.compile(rf"({_MARKUP}|{_PLACEHOLDER.pattern}|%%)")


@lru_cache(maxsize=8192)
def placeholders(wording: str) -> frozenset[str]:
    """
    >>> sorted(placeholders("{name} has %(num)s"))
    ['%(num)s', '{name}']
    """
    return frozenset(_PLACEHOLDER.findall(wording))


def fits(translation: str, english: str, counted: bool) -> bool:
    """Whether it takes the same values, and can go into a page wherever the English can."""
    optional = COUNTS if counted else frozenset()
    wanted = placeholders(english)
    same_values = placeholders(translation) - optional == wanted - optional
    return same_values and _signs(translation) <= _signs(english)


def _signs(wording: str) -> set[str]:
    """A template's wording is trusted as HTML, and filled in with the ``%`` operator."""
    return {*re.findall(_MARKUP, wording), *re.findall('[<>"%]', NOT_WORDS.sub("", wording))}
