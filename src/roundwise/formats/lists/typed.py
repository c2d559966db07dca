"""A list of typed or pasted lines, each taken apart into columns and judged beside the others."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from roundwise.formats.lists import likeness, messages
from roundwise.formats.lists.columns import IDS, NAMES, Column, is_label, recognise
from roundwise.formats.lists.grid import Row, excerpt, name_too_long
from roundwise.formats.lists.line import (
    Parts,
    more_than_a_name,
    read_line,
    read_name,
    undecorated,
    weigh_remark,
)
from roundwise.formats.lists.listing import Choices
from roundwise.formats.lists.phrases import NO, UNSURE
from roundwise.model.limits import MAX_NAME_LENGTH
from roundwise.model.text import Text, say

TYPED_COLUMNS = (
    *(Column.TITLE, Column.NAME, Column.RATING, Column.RANK, Column.CLUB, Column.FEDERATION),
    *(Column.NATIONAL_RATING, Column.BORN, Column.CATEGORY, Column.CONTACT, *IDS, Column.IGNORED),
)

_KEYCAPS = re.compile("^(?:\\d\ufe0f?\u20e3|🔟)+|^[\u2460-\u249b\u2776-\u2793]")
_NUMBERING = re.compile(
    r"(?:[-*•·–—+] |[•·・‣◦⁃\uf0b7]|[-–](?=[^\W\d])|\[[ xX]?\] |[a-z]\) "
    r"|(?i:board |bd\.? |brett |no\. ?|nr\. ?)?[#(]?(?P<number>\d{1,5})"
    r"(?:[º°ª]\.?| ?[.):,、/–-]{1,2}| |(?=[\u4e00-\u9fff]{2})(?![年月])))"
    r" ?(?=[^\d\s.,-]|\d{6,9} \D|$)"
)
_DIGIT = re.compile(r"\d")
_WIDE_NUMBER = re.compile(r"^\d+[．）：]")
_MESSAGE = say("This is a part of a message.", id="list.in-message")


class Typed(NamedTuple):
    rows: list[Row]
    """With the cells of ``TYPED_COLUMNS``. A line that names several players has several."""
    surname_first: bool
    """It is laid out as the lists of Go federations are."""


class _Line(NamedTuple):
    row: Row
    text: str
    marked: bool
    """It had a number or a bullet."""


def take_apart(rows: Sequence[Row], choices: Choices, labels: Sequence[Column] = ()) -> Typed:
    """``labels`` are those of a header that is typed as the lines are."""
    for row in rows:
        if len(row.filled[0]) > 3 * MAX_NAME_LENGTH and " " not in row.filled[0]:
            raise name_too_long(row.line)
    lines = [_unnumbered(row) for row in rows]
    if not choices.people and not all(each.marked for each in lines):
        # The figure in "1. FC Köln" is a line's number only if every line has one.
        lines = [_Line(each.row, each.row.filled[0], False) for each in lines]
    reader = _LineReader(lines, choices, labels)
    chat = messages.is_chat([row.filled[0] for row in rows[:200]])
    read = list(reader.chat() if chat else reader.lines())
    ranked = [parts for _, parts in read if Column.RANK in parts.cells]
    coded = [each for each in ranked if each.go_codes and Column.CLUB in each.cells]
    usual = 2 * len(coded) > len(ranked)
    for parts in () if usual else coded:
        # Alone, "SK Wien" is more likely a club than a country and a club.
        parts.query(say("“{text}” was read as the country.", text=parts.cells[Column.FEDERATION]))
    return Typed([_filled(row, parts) for row, parts in read], usual)


def _filled(row: Row, parts: Parts) -> Row:
    return row._replace(
        cells=tuple([parts.cells.get(each, "") for each in TYPED_COLUMNS]),
        flaw=row.flaw or parts.doubt,
        left_out=row.left_out or parts.absent,
    )


def _unnumbered(row: Row) -> _Line:
    """A bare number far beyond the line's place in the list is more likely a rating."""
    text = " ".join(row.filled)
    if keycaps := _KEYCAPS.match(text):
        return _Line(row, text[keycaps.end() :].lstrip(" .)-\ufe0f"), True)
    text = _WIDE_NUMBER.sub(lambda wide: unicodedata.normalize("NFKC", wide[0]), text)
    plain = undecorated(text)
    found = _NUMBERING.match(plain)
    if not found or (found[0].strip().isdigit() and int(found[0]) > row.line + 300):
        return _Line(row, text, False)
    if text.startswith(found[0]):
        return _Line(row, text[found.end() :], True)
    # The emoji stay for now, since some of them say that a player is not coming.
    return _Line(
        row, re.sub(r"\s*".join(map(re.escape, found[0].split())), "", text, count=1), True
    )


def _stem(line: str) -> str:
    return _DIGIT.split(line, maxsplit=1)[0]


class _LineReader:
    def __init__(self, lines: Sequence[_Line], choices: Choices, labels: Sequence[Column]) -> None:
        self._lines, self._choices = lines, choices
        self._kept_whole: set[str] = set()
        named = [at for at, each in enumerate(labels) if each in NAMES]
        self._columns = labels[named[-1] + 1 :] if named else ()
        texts = {undecorated(each.text) for each in lines}
        # In "Player 100", "Player 101" and so on, the first number belongs to the name.
        stems = Counter(stem for text in texts if (stem := _stem(text)) != text)
        self._counted = {x for x, n in stems.items() if x and (n > 3 or (n > 1 == len(stems)))}
        names = [re.split(r" ?[\d(]", text)[0].strip(", ") for text in texts]
        self._odd_commas = _has_odd_commas(names)
        self._capitalised = 3 * sum(map(_ends_small, names)) <= len(names)

    def lines(self) -> Iterator[tuple[Row, Parts]]:
        marked = [each.row.line for each in self._lines if each.marked]
        numbered = len(marked) > 1 and not self._choices.roster
        for line in self._lines:
            for row, parts in self._players(line):
                if numbered and not line.marked and not parts.has_strength:
                    row = _beside_numbers(row, marked, len(self._lines))
                yield row, parts

    def chat(self) -> Iterator[tuple[Row, Parts]]:
        """The senders are the players, unless the messages pass a numbered list around."""
        sent = [messages.message_in(each.row.filled[0]) for each in self._lines]
        has_list = sum(x.marked and not y for x, y in zip(self._lines, sent, strict=True)) > 1
        said: dict[str, list[str]] = {}
        sender = ""
        seen: set[str] = set()
        for line, message in zip(self._lines, sent, strict=True):
            sender = message.sender if message else sender
            said.setdefault(sender, []).append(message.text if message else line.text)
        for line, message in zip(self._lines, sent, strict=True):
            if message and has_list and (first := _in_message(line.row, message)).marked:
                yield from _once(self._players(first), seen)
            elif not message and line.marked and has_list:
                yield from _once(self._players(line), seen)
            elif message and message.sender:
                parts = _sender(message.sender, said.pop(message.sender, None))
                parts.absent = _MESSAGE if has_list else parts.absent
                yield line.row, parts
            else:
                yield line.row._replace(left_out=_MESSAGE), read_name(line.text[:MAX_NAME_LENGTH])

    def _players(self, line: _Line) -> Iterator[tuple[Row, Parts]]:
        text, people = line.text.strip(), self._choices.people
        lead, colon, rest = text.partition(": ")
        if people and colon and (labelled := self._after_label(lead, rest)):
            yield line.row, labelled
            return
        introduces = people and colon and (likeness.is_sentence(lead) or likeness.is_note(lead))
        names = self._names(rest if introduces else text)
        if introduces and len(names) == 1:
            names = [text]
        read = list(map(self._parts, names))
        if len(read) == 1 and people and (mentioned := _mentioned(text, read[0].name)):
            reason = say("This stands in a sentence: “{text}”", id="list.in-sentence", text=text)
            for part, name in enumerate(mentioned, 1):
                yield line.row._replace(part=part, left_out=reason), read_name(name)
            return
        for part, parts in enumerate(read, 1):
            if len(names) == 1:
                yield line.row, parts
                return
            parts.doubt = parts.doubt or say(
                "Line {n} was read as several players.", id="list.several-in-line", n=line.row.line
            )
            yield line.row._replace(part=part), parts

    def _after_label(self, label: str, rest: str) -> Parts | None:
        """A form may be sent as lines of "Name: Ana Paz" and "Rating: 1850"."""
        known = recognise(label) if is_label(label) else None
        if not (known or UNSURE.is_all_of(label)) or len(self._names(rest)) > 1:
            return None
        if known and known[0] is not Column.NAME:
            reason = say("This is a single detail, and no player.", id="list.detail")
            return Parts({Column.NAME: rest[:MAX_NAME_LENGTH].strip()}, absent=reason)
        parts = self._parts(rest)
        weigh_remark(parts, label)
        return parts

    def _names(self, text: str) -> list[str]:
        names = likeness.several_names(text, signs=not self._choices.names_only)
        several = len(names) > 1 and self._choices.people and not messages.courtesy(text)
        if several and not self._choices.previewed and likeness.may_be_one_entrant(text, names):
            self._kept_whole.add(text)
            return [text]
        return names if several else [text]

    def _parts(self, text: str) -> Parts:
        stem = _stem(undecorated(text))
        counted = stem in self._counted
        if not self._choices.names_only:
            parts = read_line(text, self._columns, len(stem) + 1 if counted else 1)
        elif self._choices.people:
            parts = read_name(text)
        else:
            return Parts({Column.NAME: undecorated(text)})
        if len(text) > MAX_NAME_LENGTH < len(parts.name) and likeness.is_sentence(parts.name):
            parts.cells[Column.NAME] = parts.name[:MAX_NAME_LENGTH].strip()
        if text in self._kept_whole:
            parts.query(more_than_a_name(parts.name))
        if doubt := self._doubt(parts.name, counted):
            parts.query(doubt)
        return parts

    def _doubt(self, name: str, counted: bool) -> Text | None:
        if self._choices.names_only and re.search(" [&+/] ", name):
            return None
        doubt = likeness.name_doubt(name, counted)
        if doubt or not self._choices.people:
            return doubt
        unlike = self._capitalised and _ends_small(name)
        comma = self._odd_commas and " " in name.partition(",")[0] and "," in name
        club_first = self._columns[:1] == [Column.CLUB] and name.count(" ") > 1
        doubtful = unlike or club_first or (comma and name.partition(",")[0].istitle())
        return more_than_a_name(name) if doubtful and not name.endswith(("Jr.", "Sr.")) else None


def _mentioned(text: str, name: str) -> list[str]:
    """The names in a sentence are offered, though only its writer knows who is to play."""
    sentence = name.count(" ") > 2 and likeness.is_sentence(name)
    return likeness.names_within(text) if sentence and not messages.courtesy(text) else []


def _ends_small(name: str) -> bool:
    return " " in name and name.split()[-1].islower() and name.split()[-1].isalpha()


def _has_odd_commas(names: Sequence[str]) -> bool:
    """Whether "Ana Paz, Oak" may be a player and a club, though "García López, Juan" is a name."""
    halves = [name.split(", ", 1) for name in names if ", " in name]
    if any(" " not in before for before, _ in halves):
        return False
    after = [each[1] for each in halves]
    repeated = 3 * len(set(after)) <= 2 * len(after)
    return 2 * len(halves) <= len(names) or repeated or all(" " in each for each in after)


def _beside_numbers(row: Row, marked: Sequence[int], lines: int) -> Row:
    """In a numbered list, a line without a number is a title, or somebody who forgot theirs."""
    if 2 * len(marked) < lines and row.line > marked[0]:
        return row
    reason = say("The other lines are numbered, and this one is not.", id="list.not-numbered")
    if marked[0] < row.line <= marked[-1] + 1:
        return row._replace(flaw=row.flaw or reason)
    return row._replace(stray=reason)


def _once(players: Iterator[tuple[Row, Parts]], seen: set[str]) -> Iterator[tuple[Row, Parts]]:
    """Whoever signs up copies the whole list into their message."""
    for row, parts in players:
        if parts.name and parts.name in seen:
            parts.absent = _listed_above(parts.name)
        seen.add(parts.name)
        yield row, parts


def _listed_above(name: str) -> Text:
    return say("{name} is listed above.", id="list.wrote-again", name=name)


def _in_message(row: Row, message: messages.Message) -> _Line:
    return _unnumbered(row._replace(cells=(message.text or "?",)))._replace(row=row)


def _sender(name: str, said: Sequence[str] | None) -> Parts:
    """``said`` is all that they wrote, at their first message. Their last word counts."""
    parts = read_name(name)
    if said is None:
        parts.absent = _listed_above(parts.name)
        return parts
    texts = [each for each in said if each]
    last = texts[-1] if texts else ""
    if NO.after_start(last) is not None and not weigh_remark(parts, last):
        weigh_remark(parts, last.split()[0])
    else:
        weigh_remark(parts, last)
    if not texts:
        parts.query(say("This was read as the sender of a message."))
    wrote = excerpt(" · ".join(texts))
    parts.query(say("{name} wrote “{text}”.", id="list.sender", name=parts.name, text=wrote))
    return parts
