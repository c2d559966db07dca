"""Open a supplied list, zipped or not, and tell by its content whose it is."""

import io
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any, NamedTuple

from roundwise.formats.exchange import TooLarge
from roundwise.formats.rating_lists.egd import read_egd
from roundwise.formats.rating_lists.fide import read_txt, read_xml
from roundwise.formats.rating_lists.record import Record
from roundwise.model.errors import BadFile
from roundwise.model.limits import MAX_RATING_LIST_BYTES
from roundwise.model.text import say

_HEAD = 64 * 1024
_MOST_SHRINKAGE = 100
"""A list shrinks to about a twentieth at best. What shrinks further is made to fill a disk."""
_SMALL = 1024**2
_EGD_LINE = re.compile(rb"^ ?[0-9]{8} .* [0-9]{1,2}[kdp] ", re.MULTILINE)


class RatingList(NamedTuple):
    body: str
    """``fide`` or ``egd``, as in ``Person.ids``."""
    players: Iterator[Record]
    share_read: Callable[[], float]


def check_size(size: int) -> None:
    if size > MAX_RATING_LIST_BYTES:
        limit = MAX_RATING_LIST_BYTES // 1024**3
        raise TooLarge(say("The list is larger than the limit of {n} GB.", n=limit))


@contextmanager
def open_list(path: Path, name: str = "") -> Iterator[RatingList]:
    """``name`` is what the file was called, which alone tells a rapid list from a standard one."""
    size = path.stat().st_size
    check_size(size)
    with path.open("rb") as file:
        zipped = file.peek(4).startswith(b"PK\x03\x04")
        try:
            member, inner = _member(file, size) if zipped else (file, "")
            stream = io.BufferedReader(member, _HEAD)  # type: ignore[type-var]
            body, players = _recognised(stream)
            yield RatingList(body, _filed(players, f"{name} {inner}"), lambda: file.tell() / size)
        except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeDecodeError):
            raise _damaged() from None


def _damaged() -> BadFile:
    return BadFile(say("The ZIP file is damaged or cut off. Please download it again."))


def _member(file: IO[bytes], size: int) -> tuple[IO[bytes], str]:
    """The largest file of an archive. ``zipfile`` never unpacks more than the stated size."""
    file.seek(max(0, size - _HEAD - 100))
    tail = file.read()
    # The directory is read into memory whole, so its size is looked at first.
    for mark, start, end in ((b"PK\x05\x06", 12, 16), (b"PK\x06\x06", 40, 48)):
        at = tail.rfind(mark)
        stated = int.from_bytes(tail[at + start : at + end], "little") if at >= 0 else 0
        if stated > _SMALL and stated != 0xFFFFFFFF:
            raise BadFile(say("The ZIP file holds far too many files for a rating list."))
    archive = zipfile.ZipFile(file)
    largest = max(archive.infolist(), key=lambda info: info.file_size, default=None)
    if largest is None or not 0 <= largest.header_offset < size:
        raise _damaged()
    check_size(largest.file_size)
    if largest.file_size > max(_SMALL, _MOST_SHRINKAGE * min(size, largest.compress_size)):
        raise BadFile(say("The ZIP file unpacks to far more than any rating list would."))
    if largest.flag_bits & 1 or largest.compress_type not in (0, zipfile.ZIP_DEFLATED):
        raise BadFile(say("The ZIP file is locked or unusually packed. Please unpack it first."))
    return archive.open(largest), largest.filename


def _recognised(stream: "io.BufferedReader[Any]") -> tuple[str, Iterator[Record]]:
    head = stream.peek(_HEAD).removeprefix(b"\xef\xbb\xbf").lstrip(b"\r\n")
    if not head:
        raise BadFile(say("The file is empty."))
    if head.lower().startswith(b"id number"):
        return "fide", read_txt(stream)
    if b"playerslist" not in head and _EGD_LINE.search(head):
        return "egd", read_egd(stream)
    if head.startswith(b"<?xml") or b"playerslist" in head:
        return "fide", read_xml(stream)
    raise BadFile(say("This is neither a FIDE list (TXT or XML) nor the EGD’s player list."), 1)


def _filed(players: Iterator[Record], name: str) -> Iterator[Record]:
    """A list of one rating does not say inside which rating that is."""
    speed = next((each for each in ("rapid", "blitz") if each in name.lower()), None)
    return (_moved(each, speed) for each in players) if speed else players


def _moved(player: Record, speed: str) -> Record:
    if getattr(player, speed):
        return player
    moved: dict[str, Any] = {speed: player.rating, f"{speed}_k": player.k}
    return player._replace(rating=None, k=None, **moved)
