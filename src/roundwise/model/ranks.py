"""Go grades: 30 kyu up to 9 dan, and the professional grades 1p to 9p."""

import re
import unicodedata

WEAKEST = -30
STRONGEST = 8
"""The pairing indices of 30k and 9d. The scale has no gap: 1k is -1 and 1d is 0."""
TOLD_BY_RATING = frozenset({"gor"})
"""The rating systems in which a rating stands for a rank, and a rank for a rating."""

_SPELLINGS = {
    "k": ("", "k", "kyu", "kyū", "kyuu", "кю", "к", "級", "级", "급"),
    "d": ("d", "dan", "дан", "д", "段", "단"),
    "p": ("p", "pro", "dan pro", "pro dan", "dp", "про"),
}
_KINDS = {spelling: kind for kind, spellings in _SPELLINGS.items() for spelling in spellings}
_HIGHEST = {"k": 30, "d": 9, "p": 9}
_RANK = re.compile(r"([0-9]{1,2})[ .-]*(\D*)")


def read_rank(text: str) -> str:
    """A grade in its short form. A bare number is kyu. Raises ``ValueError`` for anything else.

    >>> [read_rank(text) for text in ("5 kyu", "1D", " 3p ", "12", "2-Dan")]
    ['5k', '1d', '3p', '12k', '2d']
    """
    found = _RANK.fullmatch(" ".join(unicodedata.normalize("NFKC", text).casefold().split()))
    if not found or found[2] not in _KINDS:
        raise ValueError(text)
    number, kind = int(found[1]), _KINDS[found[2]]
    if not 1 <= number <= _HIGHEST[kind]:
        raise ValueError(text)
    return f"{number}{kind}"


def rank_index(rank: str) -> int:
    """The step that a grade is paired on. Professionals count as 7d, 8d or 9d, three to a step.

    >>> [rank_index(rank) for rank in ("30k", "1k", "1d", "9d", "1p", "4p", "9p")]
    [-30, -1, 0, 8, 6, 7, 8]
    """
    short = read_rank(rank)
    number = int(short[:-1])
    if short.endswith("p"):
        return 6 + (number - 1) // 3
    return -number if short.endswith("k") else number - 1


def rank_name(index: int) -> str:
    """The amateur grade of a pairing index. One beyond the scale gets the nearest end.

    >>> [rank_name(index) for index in (-40, -1, 0, 8)]
    ['30k', '1k', '1d', '9d']
    """
    step = max(WEAKEST, min(index, STRONGEST))
    return f"{-step}k" if step < 0 else f"{step + 1}d"
