"""The file formats by key. Each is imported when first used, to keep commands quick.

A module in ``READERS`` has ``recognises(source) -> bool`` and ``read(source) -> Reading``.
A writer is a function from a ``Contest`` to ``Written``; its module has ``suits(contest)``.
"""

from collections.abc import Sequence
from importlib import import_module
from types import ModuleType
from typing import NamedTuple

from roundwise.formats.exchange import Reading, Source, TooLarge, Written
from roundwise.model.contest import Contest
from roundwise.model.errors import BadFile, InvalidInput
from roundwise.model.limits import MAX_FILE_BYTES
from roundwise.model.text import ENGLISH, Text, language, listed, reading_in, say


class Writer(NamedTuple):
    title: Text
    purpose: Text
    extensions: tuple[str, ...]
    """The first is given to downloads. Where writers share one, the earlier writer has it."""
    place: str
    """``module:function``, below this package."""
    whole_event: bool = False
    """It writes all of ``contest.event``, not that contest alone."""
    public: bool = False
    """It holds only what the public may see, and is offered on the Publish page."""
    keeps_history: bool = False
    translated: bool = False
    """People read it, in their own language. A file for a program is the same for everybody."""
    ratings: tuple[str, ...] = ()
    """If any are named, it is offered only for events under these rating systems."""
    readable: str = ""
    """Another ``place``, for a download from a page, where the first serves programs."""

    @property
    def for_people(self) -> "Writer":
        return self._replace(place=self.readable or self.place)

    def suits(self, contest: Contest) -> bool:
        wanted = not self.ratings or contest.sport.rating in self.ratings
        return wanted and bool(_module(self.place).suits(contest))

    def write(
        self, contest: Contest, history: Sequence[object] = (), beside: object = None
    ) -> Written:
        more = (history, beside) if self.keeps_history else ()
        write = getattr(_module(self.place), self.place.split(":")[1])
        with reading_in(language() if self.translated else ENGLISH):
            written: Written = write(contest, *more)
        return written


READERS = {
    "packed": "Roundwise",
    "opengotha.reader": "OpenGotha",
    "trf.reader": "TRF",
    "egd.reader": "EGD",
}
_XML_READERS = {"opengotha.reader"}
"""They are slow to import, which a command on a small TRF would feel."""

WRITERS = {
    "roundwise": Writer(
        say("Roundwise event file"),
        say("The whole event, for Roundwise on another laptop."),
        (".roundwise",),
        "event_file:write",
        whole_event=True,
        keeps_history=True,
    ),
    "egd": Writer(
        say("EGD result file"),
        say("The wall list that your rating officer sends to the European Go Database."),
        (".h9", ".egd"),
        "egd.writer:write",
    ),
    "opengotha": Writer(
        say("OpenGotha"),
        say("The event with its settings, for OpenGotha or Pairgoth."),
        (".xml",),
        "opengotha.writer:write",
    ),
    "ffg": Writer(
        say("FFG result file"), say("For the French Go Federation."), (".tou",), "ffg:write"
    ),
    "aga": Writer(
        say("AGA result file"), say("For the American Go Association."), (".aga",), "aga:write"
    ),
    "uschess": Writer(
        say("US Chess rating report"),
        say("The three DBF files of all sections, zipped. Not yet tried with US Chess’s upload."),
        (".zip", ".dbf"),
        "uschess.writer:write",
        whole_event=True,
    ),
    "trf": Writer(
        say("TRF-2026"),
        say("FIDE's current format. Use it to move the event to another program or a checker."),
        (".trf", ".trfx", ".txt"),
        "trf.writer:write_2026",
    ),
    "trf16": Writer(
        say("TRF16"),
        say("The older format, for programs that refuse the newer one or accented names."),
        (".trf", ".trf16"),
        "trf.writer:write_16",
    ),
    "trf-rating": Writer(
        say("TRF for rating"),
        say("TRF-2026 with the results as they are to be rated, for your rating officer."),
        (".trf",),
        "trf.writer:write_for_rating",
        ratings=("fide", "uschess"),
    ),
    "xlsx": Writer(
        say("Excel"),
        say("The standings and all games of every section."),
        (".xlsx",),
        "spreadsheets:write_excel",
        translated=True,
        whole_event=True,
        public=True,
    ),
    "csv": Writer(
        say("CSV"),
        say("The standings of this section, with each round’s opponent and points."),
        (".csv",),
        "spreadsheets:write_csv",
        readable="spreadsheets:write_readable_csv",
        translated=True,
        public=True,
    ),
    "pgn": Writer(
        say("PGN headers"),
        say("Every game of this section without its moves, ready for typing in the score sheets."),
        (".pgn",),
        "pgn:write",
        public=True,
    ),
}


class NotAnEvent(BadFile):
    """No reader recognises the file. It may still be something else, such as a player list."""


def read_event(data: bytes, *, encoding: str | None = None) -> Reading:
    """Read an event in whichever format its content shows. Raises ``BadFile``."""
    if len(data) > MAX_FILE_BYTES:
        limit = MAX_FILE_BYTES // 1024**2
        raise TooLarge(say("The file is larger than the limit of {n} MB.", n=limit))
    if not data.strip():
        raise BadFile(say("The file is empty."))
    source = Source(data, encoding)
    undecodable = None
    for place in READERS:
        if place in _XML_READERS and b"<" not in data[:4000]:
            continue
        reader = _module(place)
        try:
            recognised = reader.recognises(source)
        except BadFile as error:
            undecodable, recognised = error, False
        if recognised:
            reading: Reading = reader.read(source)
            return reading
    if undecodable and undecodable.line:
        raise NotAnEvent(undecodable.reason, undecodable.line)
    known = listed(READERS.values())
    reason = say("This is not an event file that Roundwise reads ({known}).", known=known)
    raise NotAnEvent(reason, 1)


def writer_for(name: str) -> Writer:
    """The writer with this key, or with this extension such as ``.trf``."""
    for key, writer in WRITERS.items():
        if name.lower() in (key, *writer.extensions):
            return writer
    extensions = (each for writer in WRITERS.values() for each in writer.extensions)
    choices = dict.fromkeys(WRITERS if name[:1].isalnum() else extensions)
    known = listed(choices, most=len(choices))
    raise InvalidInput(
        say("Roundwise cannot write “{name}” files. It writes {known}.", name=name, known=known)
    )


def writers_for(contest: Contest) -> dict[str, Writer]:
    return {key: writer for key, writer in WRITERS.items() if writer.suits(contest)}


def _module(place: str) -> ModuleType:
    return import_module(f"roundwise.formats.{place.split(':')[0]}")
