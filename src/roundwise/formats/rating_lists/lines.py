"""The lines of a text stream whose encoding is not stated."""

from collections.abc import Iterator
from functools import partial
from typing import IO

from roundwise.model.errors import BadFile
from roundwise.model.text import say

_LONGEST = 64 * 1024


def lines(stream: IO[bytes]) -> Iterator[tuple[int, str]]:
    """Each with its number: in UTF-8 where that fits, and otherwise in Windows' Latin-1."""
    for number, raw in enumerate(iter(partial(stream.readline, _LONGEST), b""), 1):
        if len(raw) == _LONGEST:
            raise BadFile(say("This line is far too long for a rating list."), number)
        try:
            yield number, raw.decode("utf-8-sig" if number == 1 else "utf-8")
        except UnicodeDecodeError:
            yield number, raw.decode("cp1252", "replace")
