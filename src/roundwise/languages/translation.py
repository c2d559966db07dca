"""A language that is read from a gettext catalogue."""

from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from functools import cache, lru_cache
from gettext import c2py
from pathlib import Path
from typing import NamedTuple

from babel import Locale
from babel.messages import Message
from babel.messages.pofile import read_po

from roundwise.languages.wordings import COUNTS, ID_COMMENT, fits, placeholders
from roundwise.model.text import Language, read_points


class _Entry(NamedTuple):
    english: tuple[str, ...]
    forms: tuple[str, ...]
    values: frozenset[str]

    @property
    def counted(self) -> bool:
        return len(self.english) > 1


class Translation(Language):
    """It leaves out whatever is fuzzy, incomplete or does not fit its English."""

    def __init__(self, po_file: Path) -> None:
        with po_file.open("rb") as file:
            catalogue = read_po(file, abort_invalid=True)
        if catalogue.locale is None:
            raise ValueError(f"{po_file} names no known language in its header")
        self.locale = str(catalogue.locale)
        self._rule = catalogue.plural_expr
        self._by_id: dict[str, _Entry] = {}
        self._by_wording: dict[tuple[str, str], _Entry] = {}
        for message in catalogue:
            if entry := _usable(message):
                self._add(message, entry)

    def _add(self, message: Message, entry: _Entry) -> None:
        for comment in message.auto_comments:
            if comment.startswith(ID_COMMENT):
                self._by_id[comment.removeprefix(ID_COMMENT)] = entry
        context = message.context or ""
        self._by_wording[context, entry.english[0]] = entry
        # Format 1 stored only the English form that the count had picked.
        self._by_wording.setdefault((context, entry.english[-1]), entry)

    def translated(
        self, one: str, many: str = "", count: object = None, context: str = "", id: str = ""
    ) -> str | None:
        values = placeholders(one + many)
        number = _number(count)
        for entry in (self._by_id.get(id), self._by_wording.get((context, one))):
            # A stored sentence keeps its id when the source gives that id other placeholders.
            if entry and entry.values - COUNTS == values - COUNTS:
                form = self._form(entry, one, number)
                if number is not None or placeholders(form) <= values:
                    return form
        return None

    def _form(self, entry: _Entry, one: str, number: Fraction | int | None) -> str:
        if not entry.counted:
            return entry.forms[0]
        if number is None:
            number = 1 if one == entry.english[0] else 2
        index = _compiled(self._rule)(_whole_like(number, self.locale))
        return entry.forms[min(index, len(entry.forms) - 1)]


_compiled = cache(c2py)


def _usable(message: Message) -> _Entry | None:
    english, forms = (
        tuple(each) if isinstance(each, list | tuple) else (each or "",)
        for each in (message.id, message.string)
    )
    whole = " ".join(english)
    entry = _Entry(english, forms, placeholders(whole))
    fitting = all(form and fits(form, whole, entry.counted) for form in forms)
    return entry if message.id and fitting and not message.fuzzy else None


def _number(count: object) -> Fraction | int | None:
    """Format 1 stored a count as it was shown, such as "2½"."""
    if isinstance(count, int | Fraction):
        return count
    with suppress(ValueError):
        return read_points(str(count))
    return None


@lru_cache(maxsize=1024)
def _whole_like(number: Fraction | int, locale: str) -> int:
    """A whole number that takes the same form, since gettext's rules know no others.

    Where fractions have a form of their own, as in Russian and Polish, that of 2 comes closest.
    """
    if number.denominator == 1:
        return abs(number.numerator)
    category = Locale.parse(locale).plural_form
    wanted = category(Decimal(number.numerator) / number.denominator)
    return next((whole for whole in range(1, 102) if category(whole) == wanted), 2)
