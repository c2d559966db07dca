"""The lines of a file by their code, and the fields of a line by their columns."""

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import contextmanager
from fractions import Fraction
from typing import NamedTuple

from roundwise.formats.decoding import CONTROLS
from roundwise.formats.exchange import Slips, TooLarge
from roundwise.formats.wording import LEFT_OUT, quoted
from roundwise.model.errors import BadFile
from roundwise.model.limits import MAX_ROUNDS
from roundwise.model.text import Text, listed, read_points, say, say_count

TEAM_CODES = ("013", "310")
_MOST_CELLS = 2_000_000
_LONGEST_TABBED = 2500
"""No record with fixed columns is longer."""
_NO_RECORDS = re.compile(r"\s*$|###|DDD |123| +1 +2 +3 |\d{20}|[-=*]{3}")
"""Comments, and the rulers that some programs put above the players."""


class Record(NamedTuple):
    line: int
    text: str

    @property
    def code(self) -> str:
        return self.text[:3]

    @property
    def value(self) -> str:
        return self.text[3:].strip()

    def field(self, first: int, last: int) -> str:
        return self.text[first - 1 : last].strip()

    def fault(self, reason: Text) -> BadFile:
        return BadFile(reason, self.line)

    def whole(self, text: str) -> int:
        """A whole number from this line. Blank is 0."""
        if text and not (len(text) < 10 and text.isascii() and text.isdigit()):
            raise self._not_a_number(text)
        return int(text or 0)

    def points(self, text: str) -> Fraction:
        try:
            points = read_points(text or "0")
        except ValueError:
            raise self._not_a_number(text) from None
        if abs(points) > 10_000 or points.denominator > 10_000:
            raise self._not_a_number(text)
        return points

    def round(self, text: str) -> int:
        number = self.whole(text)
        if number > MAX_ROUNDS:
            raise too_many_rounds(self)
        return number

    def entrants(self, texts: Iterable[str], known: Container[int]) -> tuple[int, ...]:
        """Starting numbers from this line, without the zeros that pad a list."""
        numbers = tuple(dict.fromkeys(filter(None, map(self.whole, texts))))
        for number in numbers:
            if number not in known:
                reason = say(
                    "Record {code} names number {number}, which nobody in the file has.",
                    code=self.code,
                    number=number,
                )
                raise self.fault(reason)
        return numbers

    def list_from(self, column: int) -> list[str]:
        """The numbers that fill the line from a column on, one every five columns."""
        words = self.text[column - 2 :].split()
        return [part for word in words for part in _five_digit_parts(word)]

    def _not_a_number(self, text: str) -> BadFile:
        reason = say(
            "Record {code} has “{text}” where a number belongs. Are its columns shifted?",
            code=self.code,
            text=text[:20],
        )
        return self.fault(reason)


def _five_digit_parts(word: str) -> list[str]:
    """Numbers beyond 9999 leave no blank between them."""
    head = len(word) % 5
    return [word[:head], *(word[start : start + 5] for start in range(head, len(word), 5))]


def one_line(text: str) -> str:
    return " ".join(CONTROLS.sub(" ", text).split())


def too_many_rounds(record: Record) -> TooLarge:
    reason = say_count(
        "An event can have at most {n} round.", "An event can have at most {n} rounds.", MAX_ROUNDS
    )
    return TooLarge(reason, record.line)


class Records(Slips):
    """A file's records, and the remarks made while reading them."""

    def __init__(self, lines: Sequence[str]) -> None:
        super().__init__()
        self._by_code: dict[str, list[Record]] = {}
        self._asked: set[str] = set()
        self._spent = 0
        self.unended: int | None = None
        """The last line, if it has no line end and so may have been cut short."""
        # An editor may have turned runs of blanks into tabs, and a mail into no-break spaces.
        tabbed = any(line.startswith("001") and "\t\t" in line.strip() for line in lines)
        for number, line in enumerate(lines, 1):
            text = line.replace("\xa0", " ")
            text = text[:_LONGEST_TABBED].expandtabs() + text[_LONGEST_TABBED:] if tabbed else text
            if text.startswith("001") or not _NO_RECORDS.match(text):
                self._add(Record(number, text.strip()))

    def _add(self, record: Record) -> None:
        same = self._by_code.setdefault(record.code, [])
        same.append(record)
        if len(self._by_code) > 200 or len(same) > 100_000:
            raise record.fault(say("The file has too many lines that are not TRF records."))

    @property
    def codes(self) -> list[str]:
        return list(self._by_code)

    def all(self, *codes: str) -> list[Record]:
        """The records with these codes that are not empty, in the file's order."""
        self._asked.update(codes)
        found = (record for code in codes for record in self._by_code.get(code, ()))
        return sorted(record for record in found if len(record.text) > 3)

    def last(self, *codes: str) -> Record | None:
        """The last record with the first of these codes that occurs."""
        self._asked.update(codes)
        return next((found[-1] for code in codes if (found := self.all(code))), None)

    def value(self, *codes: str) -> str:
        record = self.last(*codes)
        return one_line(record.value) if record else ""

    def spend(self, record: Record, cells: int) -> None:
        """One short line can concern every player in every round, so their sum has a limit."""
        self._spent += cells
        if self._spent > _MOST_CELLS:
            reason = say("The file has too many {code} records.", code=record.code)
            raise TooLarge(reason, record.line)

    @contextmanager
    def dispensable(self) -> Iterator[None]:
        """Around a record that governs only the pairing, which is dropped if it is faulty."""
        try:
            yield
        except TooLarge:
            raise
        except BadFile as fault:
            self.slip(fault, LEFT_OUT, pairing=True)

    def remark_on_unread(self) -> None:
        unread = self.all(*(code for code in self._by_code if code not in self._asked))
        if unread:
            codes = listed(map(quoted, dict.fromkeys(record.code for record in unread)))
            reason = say(
                "Lines that start with {codes} were not used.", id="trf.unread-lines", codes=codes
            )
            self.remark(reason, unread[0].line)
