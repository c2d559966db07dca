"""Tell the players from titles, headings, totals and the rest of a message."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from roundwise.formats.lists import phrases
from roundwise.formats.lists.columns import is_label, words_of
from roundwise.formats.lists.grid import Row, Spot, excerpt
from roundwise.formats.lists.headers import is_furniture, is_other_header
from roundwise.formats.lists.likeness import could_be_name, is_note, is_sentence
from roundwise.formats.lists.line import undecorated
from roundwise.formats.lists.listing import Choices
from roundwise.formats.lists.messages import SIGNATURE, may_be_called, surroundings
from roundwise.model.text import Text, say

_SAMPLE = 40
_TOTALS = frozenset(
    words_of(
        "total totals subtotal sum average mean count summe gesamt insgesamt anzahl durchschnitt "
        "schnitt moyenne totale totaal suma promedio razem celkem итого всего 合計 合计"
    )
)
_PLAIN_WORD = re.compile(r"(?<!\S)(?!(?:d[aeiou][lnrs]?|l[aeo]s?|v[ao]n|[ae]l|bin|y)\b)[a-z]+\b")
"""In small letters, and not one of those that join the parts of a name."""
_FIGURES_OR_LETTERS = re.compile(r"\d+|[^\d ]+")
_SECTION_SIGNS = (
    phrases.LIMIT_WORDS.first_words
    | phrases.SECTION_NAMES.first_words
    | phrases.SECTION_WORDS.first_words
)
_COUNT = re.compile(r"\(?\d+\)?")
_MAY_BE_HEADING = say("This may be a heading and not a player.", id="list.may-be-heading")


class Entry(NamedTuple):
    source: Row
    """As the list has it."""
    row: Row
    """In columns."""
    name: str


class Verdict(NamedTuple):
    player: bool
    doubt: Text | None = None
    guessed: bool = False
    """It is no player by its looks or its place alone, and could still be one."""


def is_prose(rows: Sequence[Row]) -> bool:
    """Whether sentences outnumber whatever could be a name, as in a letter or a program."""
    lines = [" ".join(row.filled) for row in rows[:200]]
    sentences = [line for line in lines if len(_PLAIN_WORD.findall(line)) > 4]
    words = sum(len(line.split()) for line in lines)
    return 4 * len(sentences) >= len(lines) and 3 * len(" ".join(sentences).split()) > 2 * words


def is_total(row: Row, name: str) -> bool:
    # The count may stand in the column of names, beside its label.
    words = words_of(name if any(map(str.isalpha, name)) else row.filled[0])
    extra = (x for x in words[1:] if not x.isdigit() and not phrases.TITLE_WORDS.is_all_of(x))
    return bool(words) and words[0] in _TOTALS and all(map(is_label, extra))


def shown(row: Row) -> str:
    return excerpt(" · ".join(row.filled))


def _unclear(row: Row) -> Text:
    return say("“{text}” was not taken for a player.", id="list.no-player", text=shown(row))


def _heading(row: Row) -> str:
    return undecorated(row.filled[0]).strip(" :-=#*") if len(row.filled) == 1 else ""


def _names_a_section(text: str) -> bool:
    """
    >>> [_names_a_section(x) for x in ("Under 1600", "U12 Girls", "Gruppe B", "Tom Major")]
    [True, True, True, False]
    """
    words = _FIGURES_OR_LETTERS.findall(" ".join(words_of(text[:40])))
    if not 0 < len(words) < 5 or (text.isascii() and _SECTION_SIGNS.isdisjoint(words)):
        return False
    limit = phrases.LIMIT_WORDS.after_start(" ".join(words))
    if limit and limit[0].isdecimal() and (int(limit[0]) < 100 or int(limit[0]) % 50 == 0):
        return True
    named = [
        phrases.SECTION_NAMES.is_all_of(x) or phrases.SECTION_WORDS.is_all_of(x) for x in words
    ]
    if any(map(phrases.SECTION_WORDS.is_all_of, words)):
        return len(words) == 2 or all(named)
    rest = [word for word, known in zip(words, named, strict=True) if not known]
    short = all(len(word) < 3 for word in rest) and not "".join(rest).isalpha()
    return (named[0] and short) or bool(re.fullmatch(r"\w{1,4}[组組]|\w{1,3}の部|\w+クラス", text))


def _names_absentees(text: str) -> bool:
    plain = _COUNT.sub("", text)
    return phrases.ABSENT.is_all_of(plain) or phrases.RESERVES.is_all_of(plain)


def _is_name_too(heading: str) -> bool:
    return phrases.NAMES_TOO.is_all_of(heading)


def _heads_nobody(sections: Collection[int], rows: Sequence[Row]) -> bool:
    """Whether one of the headings has another straight below it, or nothing."""
    lines = [row.line for row in rows]
    below = zip(lines, [*lines[1:], *lines[-1:]], strict=True)
    return any(line in sections and after in sections for line, after in below)


class Sieve:
    """Judges each row against the others."""

    def __init__(self, header: Row | None, entries: Sequence[Entry], choices: Choices) -> None:
        self._header, self._people = header, choices.people
        self._previewed = choices.previewed
        rows = list({each.source.line: each.source for each in entries}.values())
        full = [row.line for row in rows if len(row.filled) > 1]
        self._table = range(full[0] - 1, full[-1] + 2) if 3 * len(full) > 2 * len(rows) else None
        self._around = surroundings(rows)
        # Nothing but a word such as "Best" or "Moin" says that this is a message.
        self._maybe_no_message = all(
            self._around[row.line] is SIGNATURE or may_be_called(row.filled[0])
            for row in rows
            if row.line in self._around
        )
        # Where the entrants are clubs, their names all read like titles.
        names = [x.name for x in entries[:_SAMPLE] if not (x.row.left_out or x.row.stray)]
        notes = sum(is_note(x) and ":" not in x and not is_sentence(x) for x in names)
        self._notes_are_names = notes > 2 and 2 * notes > len(names)
        self._headings: set[int] = set()
        self._sections: dict[int, str] = {}
        self._absent: dict[int, Text] = {}
        self._judged: dict[Spot, Verdict] = {}
        self._odd: dict[int, Verdict] = {}
        if not choices.roster:
            self._follow_headings([row for row in rows if not choices.lines.get(row.line)])
        if choices.people and not choices.roster:
            taken = [each for each in entries if self._judge(each).player]
            self._find_odd_ends(taken, header is None and choices.header_line is None)

    def section_of(self, line: int) -> str:
        """What the heading above the line says."""
        if not self._sections:
            return ""
        heading = max((each for each in self._sections if each < line), default=None)
        return "" if heading is None else self._sections[heading]

    def verdict(self, entry: Entry) -> Verdict:
        own = self._judge(entry)
        verdict = self._odd.get(entry.source.line, own) if own.player else own
        if verdict.guessed and not self._previewed and could_be_name(entry.name):
            return Verdict(True, verdict.doubt)
        return verdict

    def _judge(self, entry: Entry) -> Verdict:
        """By itself and by what stands above it."""
        if entry.row.spot not in self._judged:
            self._judged[entry.row.spot] = self._weigh(entry)
        return self._judged[entry.row.spot]

    def _weigh(self, entry: Entry) -> Verdict:
        source, row, name = entry
        if is_furniture(source, self._header) or is_other_header(source, self._header):
            return Verdict(False)
        if source.line in self._sections:
            reason = say("This was read as the heading of a section.", id="list.heading")
            return Verdict(False, reason)
        if why := self._around.get(source.line):
            return Verdict(False, why, guessed=self._maybe_no_message)
        if why := row.left_out or self._absence(source.line):
            return Verdict(False, why)
        if is_total(source, name):
            surname_too = name.casefold() in ("sum", "suma", "mean", "count")
            return Verdict(False, _unclear(source) if surname_too else None)
        if not name:
            # A sign-up sheet may be numbered further than it is filled in.
            lone = len(source.filled) == 1
            empty = lone and (
                is_note(source.filled[0]) or re.fullmatch(r"\d{0,3}\W*", _heading(source))
            )
            numbered = empty and (source.cells[0] or is_note(source.filled[0]))
            return Verdict(False, None if numbered else _unclear(source))
        if len(source.filled) > 1:
            return Verdict(True)
        apart = self._table is not None and source.line not in self._table
        note = source.line in self._headings or (is_note(name) and not self._notes_are_names)
        note = note or source.filled[0].endswith(":")
        if self._people and is_sentence(name) and not (note and (apart or name.istitle())):
            reason = say("This reads like a sentence.", id="list.sentence")
            return Verdict(False, reason, guessed=not (note or apart))
        if note:
            reason = say("This looks like a title or a note.", id="list.note")
            heads = source.line in self._headings or source.filled[0].endswith(":")
            alone = " " not in name
            return Verdict(False, None if apart else reason, guessed=not (apart or heads or alone))
        if apart or row.stray:
            return Verdict(False, row.stray or _unclear(source), guessed=not apart)
        return Verdict(True)

    def _absence(self, line: int) -> Text | None:
        if not self._absent:
            return None
        heading = max((each for each in self._headings if each < line), default=0)
        return None if line in self._headings else self._absent.get(heading)

    def _follow_headings(self, rows: Sequence[Row]) -> None:
        """One heading is a title, and several part the list into sections."""
        headings = {row.line: text for row in rows if (text := _heading(row)) and len(text) < 40}
        sections = {line: text for line, text in headings.items() if _names_a_section(text)}
        if not self._people or (sections and _heads_nobody(sections, rows)):
            # In a list of teams, "Team A" is one of them.
            sections = {x: text for x, text in sections.items() if "team" not in words_of(text)}
        if len(sections) > _SAMPLE or 2 * len(sections) > len(rows):
            sections = {}
        for line, text in headings.items():
            if _names_absentees(text):
                self._absent[line] = say(
                    "This stands below “{text}”.", id="list.below-heading", text=text
                )
        if sections:
            colons = (row.line for row in rows if row.filled[-1].endswith(":"))
            others = (x for x in colons if x in headings and x not in self._absent)
            sections |= {x: headings[x] for x in others if len(headings[x].split()) < 3}
        # "Junior" and "Major" are what some players are called.
        if rows and rows[0].line not in sections and all(map(_is_name_too, sections.values())):
            sections = {}
        self._headings = {*self._absent, *sections}
        self._sections = sections if len(sections) > 1 else {}

    def _find_odd_ends(self, taken: Sequence[Entry], headless: bool) -> None:
        """A title, header or signature in words that are not known still differs from a player."""
        if len(taken) < 3:
            return
        first, last = taken[0], taken[-1]
        apart = say("This stands apart from the list.", id="list.apart")
        for end, neighbour, block in ((first, taken[1], taken[1:]), (last, taken[-2], taken[:-1])):
            lines = [each.source.line for each in block]
            close = len(block) > 2 and lines[-1] - lines[0] < len(block) + len(block) // 5
            bare = end.name == undecorated(" ".join(end.source.filled)).rstrip(",.")
            if close and bare and abs(end.source.line - neighbour.source.line) > 1:
                self._odd[end.source.line] = Verdict(end is last and " " in end.name, apart, True)
        bare = first.name == " ".join(first.source.filled)
        if headless and bare and _is_unlike(first.name, [each.name for each in taken[1:]]):
            # A lone first name is met more often than a header in an unknown language.
            phrase = len(taken) > 3 and first.name[0].isupper() and first.name.split()[-1].islower()
            self._odd.setdefault(first.source.line, Verdict(not phrase, _MAY_BE_HEADING, True))
        cells = [cell for each in taken[:_SAMPLE] for cell in each.source.filled]
        if (
            headless
            and len(first.source.filled) > 1
            and first.name not in cells
            and all(x.isalpha() for x in cells)
        ):
            # Labels and the halves of names are single words alike.
            self._odd.setdefault(first.source.line, Verdict(True, _MAY_BE_HEADING))
        lone = [each for each in taken if len(each.source.filled) == 1 and " " not in each.name]
        wide = [each for each in taken if len(each.source.filled) > 1]
        if 2 * len(wide) > len(taken) and all(" " in each.name for each in wide):
            for each in lone if len(wide) > 2 else ():
                self._odd.setdefault(each.source.line, Verdict(True, _MAY_BE_HEADING))


def _is_unlike(first: str, others: Sequence[str]) -> bool:
    """It is one word above full names, or in another script, or in a sentence's case."""
    full = sum(" " in name for name in others)
    cased = first.upper() != first.lower()
    if " " not in first and 10 * full >= 9 * len(others):
        # Headings are seldom as short as "Tom".
        return len(first) > 3 or not cased
    if all((name.upper() != name.lower()) != cased for name in others):
        return len(others) > 2
    return first.split()[-1].islower() and all(x.split()[-1][0].isupper() for x in others)
