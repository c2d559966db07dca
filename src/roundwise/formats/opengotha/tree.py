"""The elements of an XML file, each with its line. Nothing is ever loaded or expanded."""

import re
from collections import defaultdict
from collections.abc import Collection
from fractions import Fraction
from typing import NamedTuple
from xml.parsers import expat

from roundwise.formats.decoding import Decoded, decode
from roundwise.formats.exchange import Slips, Source, TooLarge
from roundwise.formats.go_players import plain_text
from roundwise.formats.wording import LEFT_OUT
from roundwise.model.errors import BadFile, InvalidInput
from roundwise.model.ranks import read_rank
from roundwise.model.text import Text, listed, read_points, say, say_count, show_thousands

_MOST_ELEMENTS = 300_000
_DEEPEST = 20
_DECLARED = re.compile(rb"""\s*<\?xml[^>]{0,100}encoding\s*=\s*["']([\w.-]{1,40})["']""")
_DECIDING = re.compile(
    r"rank|result|handicap|participating|smmsCorrection|dataVersion|teamSize|gen.*|number"
    r"|roundNumber|boardNumber|roundwise\.(bye|match_win)"
)
"""The attributes on which standings rest. Any other that cannot be read has its default."""


class Element(NamedTuple):
    tag: str
    line: int
    attributes: dict[str, str]
    parent: "Element | None" = None
    slips: Slips | None = None

    def fault(self, reason: Text) -> BadFile:
        return BadFile(reason, self.line)

    def without(self, name: str, reason: Text) -> "Element":
        """Itself, less an attribute that is faulty. Raises ``BadFile`` if standings rest on it."""
        if self.slips is None or _DECIDING.fullmatch(name) or name not in self.attributes:
            raise self.fault(reason)
        self.slips.slip(self.fault(reason), LEFT_OUT)
        del self.attributes[name]
        return self

    def text(self, name: str, default: str = "") -> str:
        return plain_text(self.attributes.get(name, ""), self.line) or default

    def whole(self, name: str, default: int | None, low: int, high: int) -> int:
        text = self.text(name, "" if default is None else str(default))
        if re.fullmatch(r"[+-]?[0-9]{1,18}", text) and low <= int(text) <= high:
            return int(text)
        reason = say(
            "In {tag}, {name} must be a whole number from {low} to {high}, not “{text}”.",
            low=low,
            high=high,
            **self._found(name),
        )
        return self.without(name, reason).whole(name, default, low, high)

    def optional(self, name: str, low: int, high: int) -> int | None:
        number = self.whole(name, low, low, high)
        return number if self.text(name) else None

    def decimal(self, name: str, default: str, limit: int) -> Fraction:
        try:
            value = read_points(self.text(name, default))
        except ValueError:
            reason = say("In {tag}, {name} must be a number, not “{text}”.", **self._found(name))
        else:
            if abs(value) <= limit:
                return value
            reason = say(
                "In {tag}, {name} must be a number up to {limit}, not “{text}”.",
                limit=limit,
                **self._found(name),
            )
        return self.without(name, reason).decimal(name, default, limit)

    def flag(self, name: str, default: bool) -> bool:
        return self.word(name, str(default), ("TRUE", "FALSE")) == "TRUE"

    def word(self, name: str, default: str, choices: Collection[str]) -> str:
        word = self.text(name, default).upper()
        if word in choices:
            return word
        reason = say(
            "In {tag}, {name} must be one of {words}, not “{text}”.",
            words=listed(choices, most=20),
            **self._found(name),
        )
        return self.without(name, reason).word(name, default, choices)

    def rank(self, name: str, default: str) -> str:
        try:
            return read_rank(self.text(name, default))
        except ValueError:
            reason = say(
                "In {tag}, {name} must be a rank such as 5K or 2D, not “{text}”.",
                **self._found(name),
            )
        return self.without(name, reason).rank(name, default)

    def _found(self, name: str) -> dict[str, str]:
        return {"tag": self.tag, "name": name, "text": self.attributes.get(name, "")[:40]}


class Tree(Slips):
    """The elements by tag, in the file's order."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self._by_tag: defaultdict[str, list[Element]] = defaultdict(list)
        self._open: list[Element] = []
        self._count = 0
        self._parser = parser = expat.ParserCreate("utf-8")
        parser.StartElementHandler = self._start
        parser.EndElementHandler = lambda tag: self._open.pop()
        parser.EntityDeclHandler = parser.AttlistDeclHandler = self._refuse
        parser.SkippedEntityHandler = self._refuse
        body = text.lstrip()
        self._skipped = text.count("\n", 0, len(text) - len(body))
        try:
            parser.Parse(body.encode("utf-8", "replace"), True)
        except expat.ExpatError as error:
            cause = expat.ErrorString(error.code)
            reason = say("The XML is damaged or cut short ({cause}).", cause=cause)
            raise BadFile(reason, error.lineno + self._skipped) from None

    def every(self, tag: str) -> list[Element]:
        return self._by_tag.get(tag, [])

    def one(self, tag: str) -> Element:
        """An element that is absent has all its defaults."""
        return next(iter(self.every(tag)), Element(tag, 1, {}))

    @property
    def _line(self) -> int:
        return self._parser.CurrentLineNumber + self._skipped

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._count += 1
        if self._count > _MOST_ELEMENTS:
            reason = say_count(
                "The file has more than {limit} element.",
                "The file has more than {limit} elements.",
                _MOST_ELEMENTS,
                limit=show_thousands(_MOST_ELEMENTS),
            )
            raise TooLarge(reason, self._line)
        if len(self._open) > _DEEPEST:
            reason = say("Elements are nested more than {limit} deep.", limit=_DEEPEST)
            raise TooLarge(reason, self._line)
        element = Element(tag, self._line, attributes, self._open[-1] if self._open else None, self)
        self._by_tag[tag].append(element)
        self._open.append(element)

    def _refuse(self, *declared: object) -> None:
        reason = say("The file declares or uses XML entities, which Roundwise does not read.")
        raise BadFile(reason, self._line)


def is_declared(source: Source) -> bool:
    """The file names an encoding other than Unicode, which proves itself."""
    declared = _DECLARED.match(source.data)
    return declared is not None and not declared[1].lower().startswith(b"utf")


def decoded(source: Source) -> Decoded:
    """In the encoding that the user chose, else the one declared, else the one recognised."""
    declared = _DECLARED.match(source.data)
    if source.override or not declared or not is_declared(source):
        return source.decoded
    try:
        return decode(source.data, declared[1].decode())
    except BadFile:
        raise
    except InvalidInput as error:
        raise BadFile(error.reason, 1) from None
