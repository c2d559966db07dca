"""Find the header: a row of labels, two rows of them, or a row that is unlike all the others."""

import re
from collections import Counter
from collections.abc import Sequence

from roundwise.formats.lists import cells
from roundwise.formats.lists.columns import NAMES, Column, header_strength, is_label, recognise
from roundwise.formats.lists.grid import Row
from roundwise.formats.lists.likeness import is_note, is_sentence
from roundwise.formats.lists.messages import courtesy

_HEADER_WITHIN = 40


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
    """A row of known labels; failing that, a row of words that is unlike those below it."""
    top = rows[:_HEADER_WITHIN]
    best = labelled_header(rows)
    if best and (len(best.filled) > 1 or _heads_one_column(best, top)):
        return best
    if all(len(row.filled) == 1 for row in top):
        return _typed_header(top)
    wide = [row for row in top if len(row.filled) > 1]
    if len(wide) < 2 or any(_is_number(x) or cells.is_unrated(x) for x in wide[0].filled):
        return None
    for index, label in enumerate(wide[0].cells):
        if label and 2 * sum(_is_number(row.at(index)) for row in wide[1:]) >= len(wide):
            return wide[0]
    numbered = all(is_label(cell.rstrip("123456789 ")) for cell in wide[0].filled)
    return wide[0] if numbered or _is_unlike(wide[0], wide[1:]) else None


def _is_unlike(first: Row, others: Sequence[Row]) -> bool:
    """Without numbers, a label shows by lacking the shape that its column's cells all have."""
    signs = 0
    for index, label in enumerate(first.cells):
        below = [cell for row in others if (cell := row.at(index))]
        shapes = set(map(_shape, below))
        if label and len(below) > 1 and len(shapes) == 1 and _shape(label) not in shapes:
            signs += 1 if shapes == {"word"} else 2
        elif label and len(below) > 3 and label not in below and min(Counter(below).values()) > 1:
            signs += 1
    return signs > 1 and not any("@" in cell for cell in first.cells)


def _shape(cell: str) -> str:
    if "@" in cell:
        return "address"
    if (len(cell) <= 3 and cell.isupper()) or len(cell) == 1:
        return "code"
    if cell.upper() == cell.lower():
        return "without case"
    if " " not in cell:
        return "word"
    return "name" if cell.split()[-1][0].isupper() else "phrase"


def _typed_header(top: Sequence[Row]) -> Row | None:
    """Typed as the lines below it are: "Name Rating"."""
    for row in top[:6]:
        labels = typed_labels(row)
        rated = Column.RATING in labels or Column.NATIONAL_RATING in labels or Column.RANK in labels
        if len(labels) > 1 and not NAMES.isdisjoint(labels) and (rated or row is top[0]):
            return row
    return None


def typed_labels(row: Row) -> list[Column]:
    """What a line of nothing but labels names, in its order.

    >>> [each.value for each in typed_labels(Row(1, ("Nr. Name Elo DWZ FIDE ID",)))]
    ['ignored', 'name', 'rating', 'national-rating', 'fide']
    """
    words, labels = re.findall(r"[^ ,;()/-]+", row.filled[0])[:30], []
    while words:
        lengths = (n for n in (3, 2, 1) if is_label(" ".join(words[:n])))
        length = next(lengths, 0)
        if not (known := recognise(" ".join(words[:length])) if length else None):
            return []
        bare = {"fide": Column.RATING, "uscf": Column.NATIONAL_RATING}
        labels.append(bare.get(" ".join(words[:length]).casefold(), known[0]))
        words = words[length:]
    return labels


def _heads_one_column(header: Row, rows: Sequence[Row]) -> bool:
    """A lone "Players" above a wide table is its title, and "Ad" among names is a name."""
    above = [row.filled[0] for row in rows if row.line < header.line]
    narrow = 2 * sum(len(row.filled) == 1 for row in rows) > len(rows)
    short = len(header.filled[0]) < 3 and header.filled[0].isascii()
    titles = all(is_note(text) or is_sentence(text) or courtesy(text) for text in above)
    return narrow and not short and (len(above) < 2 or titles)


def _is_number(cell: str) -> bool:
    return cell[:1].isdigit()


def with_one_header(rows: Sequence[Row]) -> Sequence[Row]:
    """A header in two rows, as "Rating" above "FIDE" and "National", becomes one: the lower."""
    header = labelled_header(rows)
    at = rows.index(header) if header else 0
    for top in (at - 1, at) if header else ():
        if 0 <= top < len(rows) - 2 and _are_one_header(rows[top], rows[top + 1]):
            return [*rows[:top], _joined(rows[top], rows[top + 1]), *rows[top + 2 :]]
    return rows


def _are_one_header(upper: Row, lower: Row) -> bool:
    if lower.line != upper.line + 1 or any(map(_is_number, (*upper.filled, *lower.filled))):
        return False
    spans = any(cell and not upper.at(index) for index, cell in enumerate(lower.cells))
    grouped = len(upper.filled) > 1 and any(map(recognise, upper.filled))
    labels = sum(map(is_label, lower.filled))
    return spans and grouped and labels > 0 and 2 * labels >= len(lower.filled) > 1


def _joined(upper: Row, lower: Row) -> Row:
    labels, group = [], ""
    for index in range(max(len(upper.cells), len(lower.cells))):
        own = lower.at(index)
        group = upper.at(index) or (group if own else "")
        both = [f"{group} {own}", f"{own} {group}"] if group and own and group != own else []
        others = (recognise(group) or (None,))[0] is Column.IGNORED and both
        # Below "Parent", even a known label is not about the player.
        attempts = both[:1] if others else [*filter(is_label, (*both, own)), *both, own or group]
        labels.append(attempts[0])
    return Row(lower.line, tuple(labels))


def lies_on_its_side(rows: Sequence[Row]) -> bool:
    """Whether the labels run down the first column, with one player in each further column."""
    labels = tuple(row.filled[0] for row in rows[:_HEADER_WITHIN])
    return len(rows[0].filled) > 2 and all(map(is_label, labels)) and header_strength(labels) > 2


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
