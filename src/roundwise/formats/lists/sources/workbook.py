"""Excel and OpenDocument files into rows, within the limits on size."""

import io
import json
import subprocess
import sys
import zipfile
import zlib
from typing import NamedTuple

from roundwise.formats.lists.grid import MAX_ROWS
from roundwise.formats.lists.sources import unpack
from roundwise.model.errors import BadFile
from roundwise.model.limits import MAX_FILE_BYTES, MAX_UNPACKED_BYTES
from roundwise.model.text import say

_ZIP = b"PK\x03\x04"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_SECONDS = 30
_DAMAGED = say("The file is damaged, or is not an Excel or OpenDocument spreadsheet.")


class Sheet(NamedTuple):
    rows: list[tuple[int, list[str]]]
    """Each with its number."""
    unsaved: list[tuple[int, int]]
    """The row's number and the column's index of each formula that has no saved value."""
    margin: int
    """How many empty columns stand before the rows' first."""


def cell_name(line: int, index: int) -> str:
    """
    >>> cell_name(2, 3), cell_name(10, 26)
    ('D2', 'AA10')
    """
    letters = ""
    while index >= 0:
        index, letter = divmod(index, 26)
        letters, index = chr(ord("A") + letter) + letters, index - 1
    return f"{letters}{line}"


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_EXCEL))


def read_sheets(data: bytes) -> dict[str, Sheet]:
    """Each visible sheet that has anything in it."""
    if data.startswith(_ZIP):
        _check_package(data)
    command = [sys.executable, "-P", unpack.__file__, str(MAX_ROWS), str(MAX_FILE_BYTES)]
    too_large = say(
        "The spreadsheet is too large: a list can hold at most {n} MB of cells, counting the "
        "empty ones between them. Copy the players to a new file.",
        n=MAX_FILE_BYTES // 1024**2,
    )
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=_SECONDS)
    except subprocess.TimeoutExpired:
        raise BadFile(too_large) from None
    if done.returncode == unpack.LOCKED:
        raise BadFile(say("The spreadsheet is locked with a password. Save a copy without one."))
    if done.returncode == unpack.TOO_LARGE or b"memory allocation" in done.stderr:
        raise BadFile(too_large)
    if done.returncode and b"content.xml" in data:
        # The library does not say why it gives up on an OpenDocument file.
        raise BadFile(say("The file is damaged, too large, or not a spreadsheet."))
    if done.returncode:
        raise BadFile(_DAMAGED)
    return {name: Sheet(*each) for name, each in json.loads(done.stdout).items() if each[0]}


def _check_package(data: bytes) -> None:
    """Refuse what unpacks beyond the limit, or declares entities that could."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as package:
            members = package.infolist()
            if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
                limit = MAX_UNPACKED_BYTES // 1024**2
                raise BadFile(say("The file unpacks to more than the limit of {n} MB.", n=limit))
            for member in members:
                if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise BadFile(_DAMAGED)
                _check_member(package, member)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError):
        raise BadFile(_DAMAGED) from None


def _check_member(package: zipfile.ZipFile, member: zipfile.ZipInfo) -> None:
    """Reading to the end also proves the checksum, and with it the declared size."""
    tail = b""
    with package.open(member) as stream:
        while block := stream.read(2**20):
            if b"<!ENTITY" in tail + block:
                raise BadFile(say("The file declares XML entities, which are not allowed."))
            tail = block[-8:]
