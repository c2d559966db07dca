"""One row into one player, with whatever is doubtful about it."""

import re
from collections.abc import Callable, Mapping
from typing import TypeVar

from roundwise.formats.lists import cells
from roundwise.formats.lists.columns import IDS, Column
from roundwise.formats.lists.grid import Row, excerpt, name_too_long
from roundwise.formats.lists.listing import Listed
from roundwise.formats.lists.questions import Question, Topic
from roundwise.model.errors import Remark
from roundwise.model.limits import MAX_NAME_LENGTH
from roundwise.model.people import FIDE_TITLES, Person, Personal, read_school_grade
from roundwise.model.text import Text, say

_Value = TypeVar("_Value")
_EAST_ASIAN = re.compile("[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+")
_NUMBERING = re.compile(r"^(?:\d{1,5}[.)]|[-*•]) (?![A-Z]{2,3} )")
_TITLED = re.compile(rf"({'|'.join(FIDE_TITLES)}) (\S+ .*[a-z].*)")
_GARBLED = re.compile("[ÃÅÄÐ][\x80-\xbfŒ-ƒ–-›™]|\ufffd|\\w\\?+\\w|\\?\\?")
_MARKUP = re.compile(r"</?\w+[^<>]*>|&#?\w+;|\*\*|^#[A-Z/0]+[!?]?$|^[^\"]*\w\"( |$)")


class RowReader:
    """Reads rows by one column mapping. A value that cannot be read is left out, with a doubt."""

    def __init__(self, meanings: Mapping[int, Column], day_first: bool | None) -> None:
        self._places: dict[Column, list[int]] = {}
        for index, meaning in sorted(meanings.items()):
            self._places.setdefault(meaning, []).append(index)
        self._day_first = day_first
        self.doubts: list[Remark] = []
        self.ambiguous_dates: list[tuple[int, str]] = []

    def text(self, row: Row, meaning: Column, between: str = " ") -> str:
        places = self._places.get(meaning)
        return between.join(filter(None, map(row.at, places))) if places else ""

    def name(self, row: Row) -> str:
        surname, given = self.text(row, Column.SURNAME), self.text(row, Column.GIVEN)
        between = " " if _EAST_ASIAN.fullmatch(surname + given) else ", "
        whole = _NUMBERING.sub("", self.text(row, Column.NAME))
        return whole or between.join(filter(None, (surname, given)))

    def read(self, row: Row) -> Listed:
        name = self.name(row)
        if len(name) > MAX_NAME_LENGTH:
            raise name_too_long(row.line)
        if flaw := row.flaw or _odd_name(name):
            self.doubts.append(Question(flaw, row.line, topic=Topic.LINE, undecided=row.misfit))
        title = self._value(row, Column.TITLE, cells.read_title) or ""
        if (titled := _TITLED.fullmatch(name)) and title in ("", titled[1]):
            title, name = titled.groups()
        team = self._words(row, Column.TEAM)
        national = self._value(row, Column.NATIONAL_RATING, cells.read_rating)
        person = Person(
            0,
            name,
            rating=self._value(row, Column.RATING, cells.read_rating),
            title=title,
            rank=self._value(row, Column.RANK, cells.read_grade) or "",
            federation=cells.read_federation(self._words(row, Column.FEDERATION)),
            club=self._words(row, Column.CLUB) if Column.CLUB in self._places else team,
            sex=self._value(row, Column.SEX, cells.read_sex) or "",
            surname=self._surname(row, name),
            family=self._words(row, Column.FAMILY),
            categories=cells.read_labels(self._words(row, Column.CATEGORY)),
            ids={
                body.value: found
                for body in IDS
                if (found := self._value(row, body, cells.read_id))
            },
            school_grade=self._value(row, Column.SCHOOL_GRADE, read_school_grade),
            ratings={"national": national} if national else {},
        )
        personal = Personal(
            self._born(row), self._words(row, Column.CONTACT), self._words(row, Column.EMERGENCY)
        )
        board = self._value(row, Column.BOARD, cells.read_board)
        return Listed(row.line, person, personal, team, board, self._words(row, Column.SECTION))

    def _surname(self, row: Row, name: str) -> str:
        surname = self.text(row, Column.SURNAME)
        if surname and surname != name and surname in name:
            return surname
        return cells.surname_in(name)

    def _value(self, row: Row, meaning: Column, read: Callable[[str], _Value]) -> _Value | None:
        cell = self.text(row, meaning, ", ")
        try:
            return read(cell) if cell else None
        except ValueError:
            reason = say(
                "{field}: “{text}” was not understood, and is left empty for {name}.",
                field=meaning.label,
                text=excerpt(cell),
                name=excerpt(self.name(row)),
            )
            self.doubts.append(Remark(reason, row.line))
            return None

    def _words(self, row: Row, meaning: Column) -> str:
        return self._value(row, meaning, _short_text) or ""

    def _born(self, row: Row) -> str:
        day = self._value(row, Column.BORN, lambda cell: cells.read_birth(cell, self._day_first))
        if day and day.ambiguous:
            self.ambiguous_dates.append((row.line, self.text(row, Column.BORN)))
        return day.iso if day else ""


def _short_text(cell: str) -> str:
    if len(cell) > MAX_NAME_LENGTH:
        raise ValueError(cell)
    return "" if cells.is_nothing(cell) else cell


def _odd_name(name: str) -> Text | None:
    if _GARBLED.search(name):
        return say("“{name}” looks garbled. Was it saved in another encoding?", name=excerpt(name))
    if _MARKUP.search(name) or not any(map(str.isalpha, name)):
        return say("“{name}” does not look like a name.", name=excerpt(name))
    if re.search(r"\((\d{3,4}|\d\d?[kd])\)$", name):
        return say("“{name}” has a number in it. Is all of it the name?", name=excerpt(name))
    return None
