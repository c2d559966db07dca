"""What every reader is given, and what readers and writers hand back."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from roundwise.formats.decoding import Decoded, decode, split_lines
from roundwise.formats.missing import Missing
from roundwise.model.errors import BadFile, Remark
from roundwise.model.event import Event
from roundwise.model.people import Personal, PersonId
from roundwise.model.text import Text, joined, say, say_count, show_thousands

if TYPE_CHECKING:
    from roundwise.journal.changes import Change

_MOST_LINES = 500_000


class TooLarge(BadFile):
    """A file beyond one of the limits."""


class Source:
    """A file's bytes. They are decoded when a reader first asks for text."""

    def __init__(self, data: bytes, encoding: str | None = None) -> None:
        self.data = data
        self.override = encoding

    @cached_property
    def decoded(self) -> Decoded:
        return decode(self.data, self.override)

    @cached_property
    def lines(self) -> list[str]:
        text = self.decoded.text
        if max(text.count("\n"), text.count("\r")) > _MOST_LINES:
            limit = show_thousands(_MOST_LINES)
            raise TooLarge(
                say_count(
                    "The file has more than {limit} line.",
                    "The file has more than {limit} lines.",
                    _MOST_LINES,
                    limit=limit,
                )
            )
        return split_lines(text)

    @property
    def remarks(self) -> list[Remark]:
        """That the encoding was a guess, if so."""
        if self.override or not self.decoded.guessed:
            return []
        reason = say(
            "The file does not name its encoding and was read as {encoding}. "
            "If names look wrong, choose another.",
            id="file.encoding-guessed",
            encoding=self.decoded.encoding,
        )
        return [Remark(reason)]


class Slips:
    """A reader's remarks, among them the faults that leave the standings beyond doubt."""

    def __init__(self) -> None:
        self.remarks: list[Remark] = []
        self.unfit_to_pair: BadFile | None = None

    def remark(self, reason: Text, line: int | None = None) -> None:
        self.remarks.append(Remark(reason, line))

    def slip(self, fault: BadFile, remedy: Text, *, pairing: bool = False) -> None:
        """Say what is wrong and what was done. With ``pairing``, a pairing could hang on it."""
        self.remark(joined(" ", [fault.reason, remedy]), fault.line)
        if pairing and self.unfit_to_pair is None:
            self.unfit_to_pair = fault


class Beside(NamedTuple):
    """What a store keeps beside an event's journal, as the event file holds it."""

    personal: Mapping[PersonId, Personal]
    """Also of people who were removed, since that can be undone."""
    tables: Mapping[str, Sequence[Mapping[str, Any]]] = {}
    """Rows by table, which only a store reads."""
    origin: str = ""
    """The event's id in the store that wrote the file. It gives no access to anything."""
    left_out: Mapping[str, int] = {}
    """How many ``births`` and unanswered entry ``forms`` a file without personal data lacks."""


class Reading(NamedTuple):
    event: Event
    remarks: tuple[Remark, ...] = ()
    """Whatever was guessed, mended or left out."""
    encoding: str = ""
    """Empty for a format that is not text."""
    rounds_stated: bool = True
    """The file says how many rounds are planned. Otherwise they were counted."""
    history: tuple["Change", ...] = ()
    """The journal that made the event, where the format has one."""
    unfit_to_pair: BadFile | None = None
    """A slip that a person may let pass, but on which no pairing may rest unseen."""
    beside: Beside | None = None


class Written(NamedTuple):
    data: bytes
    remarks: tuple[Remark, ...] = ()
    """What the format cannot hold."""
    missing: tuple[Missing, ...] = ()
    """What to mend before the file is sent."""
