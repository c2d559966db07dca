"""Tell the header and the players from titles, footers and totals."""

import re
from collections.abc import Sequence

from roundwise.formats.lists.cells import is_unrated
from roundwise.formats.lists.columns import header_strength, is_label, words_of
from roundwise.formats.lists.grid import Row

_HEADER_WITHIN = 40
_TOTALS = frozenset(
    words_of(
        "total totals subtotal sum average mean count summe gesamt insgesamt anzahl durchschnitt "
        "schnitt moyenne totale totaal suma promedio razem celkem итого всего 合計 合计"
    )
)
# None of these is a usual name, which rules out "list", "page" and "night".
_NOTE_WORDS = frozenset(
    words_of(
        "total players entry entries entrants participants tournament championship section group "
        "open club generated exported printed created updated update arbiter organiser organizer "
        "copyright teilnehmer teilnehmerliste turnier meisterschaft gruppe seite erstellt gesamt "
        "joueurs inscrits liste tournoi championnat jugadores participantes inscritos torneo "
        "campeonato giocatori deelnemers toernooi участники список турнир всего"
    )
)
_NOTE = re.compile(
    r"(?i)https?:|www\.|chess-results|^#\s|:( |$)|\d:\d\d|\d[./-]\d+[./-]\d|^page \d|^sent from"
    r"|^(u|under )-?\d\d+$|^(wait(ing)? ?list|warteliste|reserves|withdrawn|withdrawals)$"
)
_PLAIN_WORD = re.compile(r"(?<!\S)(?!(?:d[aeiou][lnrs]?|l[aeo]s?|v[ao]n|[ae]l|bin|y)\b)[a-z]+\b")
"""In small letters, and not one of those that join the parts of a name."""


def labelled_header(rows: Sequence[Row]) -> Row | None:
    """The row with most known labels, looking no further than the first table's own rows."""
    best, strength = None, 0
    for row in rows[:_HEADER_WITHIN]:
        if (own := header_strength(row.cells)) > strength:
            best, strength = row, own
        elif strength > 2 and len(row.filled) > 1 and any(map(_is_number, row.filled)):
            break
    return best


def find_header(rows: Sequence[Row]) -> Row | None:
    """A row of known labels; failing that, a row of words above columns of numbers."""
    top = rows[:_HEADER_WITHIN]
    best = labelled_header(rows)
    if best and (len(best.filled) > 1 or _heads_one_column(best, top)):
        return best
    if len(top[0].filled) == 1 and all(len(row.filled) == 1 for row in top):
        # Typed as the lines below it are: "Name Rating".
        words = tuple(re.split(r"[ ,;()-]+", top[0].filled[0].strip("()")))
        return top[0] if header_strength(words) > max(2, len(words)) else None
    wide = [row for row in top if len(row.filled) > 1]
    if len(wide) < 2 or any(_is_number(cell) or is_unrated(cell) for cell in wide[0].filled):
        return None
    for index, label in enumerate(wide[0].cells):
        if label and 2 * sum(_is_number(row.at(index)) for row in wide[1:]) >= len(wide):
            return wide[0]
    return None


def _heads_one_column(header: Row, rows: Sequence[Row]) -> bool:
    """A lone "Players" above a wide table is its title, and "Ad" among names is a name."""
    above = [row for row in rows if row.line < header.line]
    narrow = 2 * sum(len(row.filled) == 1 for row in rows) > len(rows)
    short = len(header.filled[0]) < 3 and header.filled[0].isascii()
    return narrow and not short and (len(above) < 2 or all(is_note(row.filled[0]) for row in above))


def _is_number(cell: str) -> bool:
    return cell[:1].isdigit()


def is_note(text: str) -> bool:
    """Whether a line that stands alone reads like a title or a footer.

    >>> [is_note(text) for text in ("Total: 12", "Spring Open 2026", "Ellen Page", "Player 7")]
    [True, True, False, False]
    """
    return bool(_NOTE.search(text)) or not _NOTE_WORDS.isdisjoint(words_of(text))


def is_prose(rows: Sequence[Row]) -> bool:
    """Whether sentences outnumber whatever could be a name, as in a letter or a program."""
    lines = [" ".join(row.filled) for row in rows[:200]]
    sentences = [line for line in lines if len(_PLAIN_WORD.findall(line)) > 4]
    words = sum(len(line.split()) for line in lines)
    return 4 * len(sentences) >= len(lines) and 3 * len(" ".join(sentences).split()) > 2 * words


def lies_on_its_side(rows: Sequence[Row]) -> bool:
    """Whether the labels run down the first column, with one player in each further column."""
    labels = tuple(row.filled[0] for row in rows[:_HEADER_WITHIN])
    return len(rows[0].filled) > 2 and all(map(is_label, labels)) and header_strength(labels) > 2


def is_total(row: Row, name: str) -> bool:
    # The count may stand in the column of names, beside its label.
    words = words_of(name if any(map(str.isalpha, name)) else row.filled[0])
    extra = [word for word in words[1:] if word not in _NOTE_WORDS and not word.isdigit()]
    return bool(words) and words[0] in _TOTALS and all(map(is_label, extra))


def is_furniture(row: Row, header: Row | None) -> bool:
    """A header repeated on a new page, or a row of units below it."""
    if header is None:
        return False
    same = [cell.casefold() for cell in row.cells] == [cell.casefold() for cell in header.cells]
    return same or all(cell[0] in "([" and cell[-1] in ")]" for cell in row.filled)


def is_other_header(row: Row, header: Row | None) -> bool:
    if header is None or any(map(_is_number, row.cells)) or is_furniture(row, header):
        return False
    return header_strength(row.cells[:60]) > 2


class Sieve:
    """Judges each row against the others. It is given each row with the name found in it."""

    def __init__(self, header: Row | None, rows: Sequence[tuple[Row, str]]) -> None:
        self._header = header
        full = [row.line for row, _ in rows if len(row.filled) > 1]
        self._table = range(full[0] - 1, full[-1] + 2) if 3 * len(full) > 2 * len(rows) else None
        # Where the entrants are clubs, their names all read like titles.
        notes = sum(is_note(name) for _, name in rows[:_HEADER_WITHIN])
        self._notes_are_names = notes > 2 and 2 * notes > len(rows[:_HEADER_WITHIN])

    def is_player(self, row: Row, name: str) -> tuple[bool, bool]:
        """The verdict, and whether it is beyond doubt."""
        if is_furniture(row, self._header) or is_other_header(row, self._header):
            return False, True
        if is_total(row, name):
            return False, name.casefold() not in ("sum", "suma", "mean", "count")
        filled = row.filled
        if len(filled) > 1:
            return bool(name), bool(name)
        if not name:
            # A sign-up sheet may be numbered further than it is filled in.
            return False, is_note(filled[0]) or bool(re.fullmatch(r"\d{1,3}\.?", row.cells[0]))
        apart = self._table is not None and row.line not in self._table
        note = is_note(name) and not self._notes_are_names
        return not (note or apart), note == apart
