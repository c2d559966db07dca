"""The words by which a name is found."""

import re

from roundwise.formats.lists.columns import words_of

_UNMARKED = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "æ": "ae", "œ": "oe", "þ": "th"}
)
"""Letters whose mark Unicode does not split off."""
_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa", "đ": "dj"})
_ASCII_WORD = re.compile("[a-z0-9]+")
_MOST_WORDS = 8


def plain_words(text: str) -> list[str]:
    """
    >>> plain_words("O'Neill-Løken, JOSÉ"), plain_words("O'Neill-Loken, Jose")
    (['oneill', 'loken', 'jose'], ['oneill', 'loken', 'jose'])
    """
    if text.isascii():
        return _ASCII_WORD.findall(text.lower().replace("'", ""))
    return [word.translate(_UNMARKED) for word in words_of(text)]


def spellings(typed: str) -> list[list[str]]:
    """Each typed word as the lists may have it, since they often spell an umlaut out.

    >>> spellings("Müller, An")
    [['mueller', 'muller'], ['an']]
    """
    plain, spelled = plain_words(typed), plain_words(typed.lower().translate(_SPELLED_OUT))
    return [sorted(set(pair)) for pair in zip(plain, spelled, strict=False)][:_MOST_WORDS]


def fits(typed: str, name: str) -> bool:
    """Whether every typed word begins a word of the name."""
    words = plain_words(name)
    return all(any(word.startswith(tuple(each)) for word in words) for each in spellings(typed))
