"""FIDE's rating lists, in TXT and XML, with one rating or all three."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import IO
from xml.etree.ElementTree import ParseError, TreeBuilder, XMLParser
from xml.parsers import expat

from roundwise.formats.rating_lists.lines import lines
from roundwise.formats.rating_lists.record import Record
from roundwise.model.errors import BadFile
from roundwise.model.limits import MAX_NAME_LENGTH
from roundwise.model.text import say

_CHUNK = 64 * 1024
_LONGEST_PLAYER = 4 * _CHUNK
_ELEMENTS = (
    *("fideid", "name", "country", "sex", "title", "w_title", "birthday"),
    *("rating", "k", "rapid_rating", "rapid_k", "blitz_rating", "blitz_k"),
)
_LABELS = (
    *("id number", "name", "fed", "sex", "tit", "wtit", "b-day"),
    *("srtng", "sk", "rrtng", "rk", "brtng", "bk"),
)
"""The same fields as ``_ELEMENTS``."""
_MONTH = re.compile(r"[a-z]{3}\d\d")
_FEDERATION = re.compile(r" [A-Za-z]{3} [MF ] ")
_SEXES = {"M": "m", "F": "w"}


def read_txt(stream: IO[bytes]) -> Iterator[Record]:
    rows = lines(stream)
    header = next((text for _, text in rows if text.strip()), "")
    columns = _columns(header)
    cells, name_end = itemgetter(*columns), columns[2].start - 1
    for number, text in rows:
        if not _FEDERATION.match(text, name_end):
            if not text.strip(" \r\n\t\x1a"):
                continue
            text = _realigned(text, name_end)
        if len(text) < name_end + 4:
            raise BadFile(say("This line is too short. Is the list cut off?"), number)
        player = _player([cell.strip() for cell in cells(text)])
        if player is None:
            raise BadFile(say("This line does not start with a FIDE ID."), number)
        yield player


def _columns(header: str) -> list[slice]:
    """Values stand left-aligned under their labels. A single rating is under its month."""
    labels = list(re.finditer(r"id number|\S+", header.lower()))
    ends = [*(label.start() for label in labels[1:]), None]
    found = {}
    for label, end in zip(labels, ends, strict=False):
        name = "srtng" if _MONTH.fullmatch(label[0]) else "sk" if label[0] == "k" else label[0]
        found[name] = slice(label.start(), end)
    if not found.keys() >= {"id number", "name", "fed", "srtng"}:
        raise BadFile(say("The header lacks ID Number, Name, Fed or a rating."), 1)
    return [found.get(label, slice(0, 0)) for label in _LABELS]


def _realigned(text: str, name_end: int) -> str:
    """Mend a line whose name was padded by bytes, or ran over its column."""
    near = list(_FEDERATION.finditer(text, max(0, name_end - 30), name_end + 40))
    start = min((found.start() for found in near), key=lambda at: abs(at - name_end), default=None)
    if start is None or not text[start + 1 : start + 4].isupper():
        return text
    return text[:start].ljust(name_end)[:name_end] + text[start:]


def read_xml(stream: IO[bytes]) -> Iterator[Record]:
    # The parser fills the tree without calling back into Python, and whole players are taken
    # out of it after each chunk. Opening an element first gives a hold on the unfinished tree.
    builder = TreeBuilder()
    holder = builder.start("holder", {})
    parser, unfinished = XMLParser(target=builder), 0
    try:
        chunk = stream.read(_CHUNK)
        _check_prolog(chunk)
        while True:
            if chunk:
                parser.feed(chunk)
            else:
                parser.close()
            root = holder[0]
            whole = root[:-1] if chunk else root[:]
            del root[: len(whole)]
            unfinished = 0 if whole else unfinished + len(chunk)
            if unfinished > _LONGEST_PLAYER:
                raise BadFile(say("A player’s record is far too long for a FIDE list."))
            for element in whole:
                if player := _player([element.findtext(name, "").strip() for name in _ELEMENTS]):
                    yield player
            if not chunk:
                return
            chunk = stream.read(_CHUNK)
    except ParseError as error:
        cause = expat.ErrorString(error.code)
        reason = say("The XML is damaged or cut off ({cause}).", cause=cause)
        raise BadFile(reason, error.position[0]) from None


def _check_prolog(start: bytes) -> None:
    """Entities can only be declared before the first element, so nothing later can expand."""
    parser, elements = expat.ParserCreate(), []

    def refuse(*_: object) -> None:
        reason = say("XML with a document type or entities is refused. FIDE’s lists have none.")
        raise BadFile(reason, parser.CurrentLineNumber)

    parser.StartDoctypeDeclHandler = refuse
    parser.StartElementHandler = lambda name, _: elements.append(name)
    try:
        parser.Parse(start)
    except (expat.ExpatError, LookupError, ValueError):
        if not elements:
            raise BadFile(say("The XML is damaged."), parser.ErrorLineNumber or 1) from None
    if elements[:1] != ["playerslist"]:
        raise BadFile(say("This XML is no FIDE list, which starts with <playerslist>."), 1)


def _player(cells: Sequence[str]) -> Record | None:
    number, name, federation, sex, title, womens_title = cells[:6]
    if not (number.isdecimal() and len(number) < 13):
        return None
    return Record(
        int(number),
        name[:MAX_NAME_LENGTH],
        federation[:3].upper(),
        _SEXES.get(sex, ""),
        (title or womens_title)[:4],
        *map(_number, cells[6:]),  # type: ignore[arg-type]
    )


@lru_cache(maxsize=8192)
def _number(text: str) -> int | None:
    return int(text) or None if len(text) < 5 and text.isdecimal() else None
