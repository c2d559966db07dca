"""Prizes as an organiser types them: "Under 1800" and "200, 100, 75"."""

import re
from collections.abc import Callable, Collection
from dataclasses import replace
from fractions import Fraction

from roundwise.model.category import Category, label_key
from roundwise.model.errors import InvalidInput
from roundwise.model.ranks import rank_index, read_rank
from roundwise.model.text import say

CURRENCY_SIGNS = "$€£¥₹"
_OLDEST_LIMIT = 99
"""In "Under 18" and "Under 1800", a larger number is a rating."""
_CLASSES = {
    "master": (2200, None),
    "expert": (2000, 2199),
    **{f"class {letter}": (1800 - 200 * n, 1999 - 200 * n) for n, letter in enumerate("abcd")},
    "class e": (None, 1199),
}
_SEXES = {"w": "female|women|woman|girls?|ladies", "m": "male|men|boys?"}
_SCHOOL_YEARS = re.compile(r"(grades?|years?|k)\b", re.IGNORECASE)
_AMOUNT = re.compile(r"(?:(\d{1,3})[x×*])?((?:0|[1-9]\d{0,8})(?:\.\d\d?)?)", re.ASCII)


def _between(category: Category, low: int | None, high: int | None) -> Category:
    if max(low or 0, high or 0) <= _OLDEST_LIMIT:
        return replace(category, min_age=low, max_age=high)
    return replace(category, min_rating=low, max_rating=high)


def _under(category: Category, limit: int) -> Category:
    # FIDE's "under 12" includes those who turn 12 in the year. A rating limit excludes itself.
    return _between(category, None, limit if limit <= _OLDEST_LIMIT else limit - 1)


def _ranked(category: Category, low: str, high: str) -> Category:
    try:
        low, high = (read_rank(each) if each else "" for each in (low, high))
    except ValueError as error:
        raise InvalidInput(
            say("“{text}” is not a rank.", id="not-a-rank-band", text=str(error))
        ) from None
    if low and high and rank_index(low) > rank_index(high):
        low, high = high, low
    return replace(category, min_rank=low, max_rank=high)


_GRADE = r"(kyu|dan|k|d)"
_RANK = r"(\d{1,2} ?(?:kyu|dan|k|d))"
_Step = Callable[[Category, re.Match[str]], Category]
_PHRASES: dict[str, _Step] = {
    rf"(\d\d?) ?{_GRADE}? ?(?:-|–|to) ?(\d\d?) ?{_GRADE}": lambda it, at: _ranked(
        it, at[1] + (at[2] or at[4]), at[3] + at[4]
    ),
    rf"{_RANK} (?:and|or) (?:weaker|below|under)": lambda it, at: _ranked(it, "", at[1]),
    rf"{_RANK} (?:and|or) (?:stronger|above|over|up)": lambda it, at: _ranked(it, at[1], ""),
    r"(\d ?(?:dan|d)) ?\+": lambda it, at: _ranked(it, at[1], ""),
    _RANK: lambda it, at: _ranked(it, at[1], at[1]),
    r"dan(?: players?)?": lambda it, at: _ranked(it, "1d", ""),
    r"sdk|single.digit kyu": lambda it, at: _ranked(it, "9k", "1k"),
    r"ddk|double.digit kyu": lambda it, at: _ranked(it, "", "10k"),
    r"kyu(?: players?)?": lambda it, at: _ranked(it, "", "1k"),
    r"(\d{1,4}) ?(?:-|–|to) ?(\d{1,4})": lambda it, at: _between(it, int(at[1]), int(at[2])),
    r"(?:u|under|below) ?-?(\d{1,4})": lambda it, at: _under(it, int(at[1])),
    r"(\d{1,4}) ?(?:\+|and over|and up)": lambda it, at: _between(it, int(at[1]), None),
    r"(?:over|o|s) ?(\d{1,4})": lambda it, at: _between(it, int(at[1]), None),
    "(" + "|".join(_CLASSES) + ")s?": lambda it, at: _between(it, *_CLASSES[at[1]]),
    r"unrated|unr": lambda it, at: replace(it, unrated=True),
    _SEXES["w"]: lambda it, at: replace(it, sex="w"),
    _SEXES["m"]: lambda it, at: replace(it, sex="m"),
    r"overall|everybody|open|places?|rated|aged|best|top|and|or": lambda it, at: it,
}


def read_category(text: str, clubs: Collection[str] = (), labels: Collection[str] = ()) -> Category:
    """Words that are no age, rating or sex name one of ``clubs``, or else a label of players.

    One of the ``labels`` in use is taken as it is, unless it is an age or a class itself.

    >>> for text in ("U1800/unrated", "Class B", "Girls under 12", "50+", "Local", "Overall"):
    ...     print(read_category(text).title)
    Rated under 1800 or unrated
    Rated 1600 to 1799
    Under 12, Female
    Aged 50 and over
    Local
    Everybody
    """
    category, rest = Category(), " ".join(text.split())
    known = {label_key(club): club for club in clubs if club}
    if label_key(rest) in known:
        return Category(club=known[label_key(rest)])
    typed = rest
    for phrase, step in _PHRASES.items():
        pattern = re.compile(rf"(?<!\w)(?:{phrase})(?!\w)", re.IGNORECASE | re.ASCII)
        while found := pattern.search(rest):
            lowered = pattern.search(found[0].lower())
            assert lowered
            category = step(category, lowered)
            rest = f"{rest[: found.start()]} {rest[found.end() :]}"
    rest = " ".join(re.sub(r"[,/;&]", " ", rest).split())
    if rest and (label_key(typed) in map(label_key, labels) or _SCHOOL_YEARS.match(typed)):
        return Category(label=typed)
    if label_key(rest) in known:
        return replace(category, club=known[label_key(rest)])
    return replace(category, label=rest)


def read_amounts(text: str) -> tuple[Fraction, ...]:
    """Amounts parted by blanks, commas, dashes or slashes. Currency signs are ignored.

    >>> [float(each) for each in read_amounts("$1,000-500, 2x75 12.50")]
    [1000.0, 500.0, 75.0, 75.0, 12.5]
    >>> [float(each) for each in read_amounts("200,100,75")]
    [200.0, 100.0, 75.0]
    """
    plain = re.sub(f"[{CURRENCY_SIGNS}]", "", text.lower())
    if re.match(r"\s*[-–−]", plain):
        raise InvalidInput(say("A prize cannot be negative."))
    words = re.split(r"[\s;/–-]+|,\s+", re.sub(r"\s*([x×*])\s*", r"\1", plain).strip(" ,"))
    return tuple(amount for word in words if word for amount in _amounts(word, text))


def _amounts(word: str, text: str) -> list[Fraction]:
    parts = word.split(",")
    # Prizes fall, so "1,500" is one amount and "200,100" is two.
    if re.fullmatch(r"\d{1,3}(,\d{3})+(\.\d\d?)?", word, re.ASCII) and (
        int(parts[0]) < int(parts[1][:3]) or parts[1].startswith("0")
    ):
        parts = ["".join(parts)]
    amounts = []
    for part in filter(None, parts):
        found = _AMOUNT.fullmatch(part)
        if not found:
            raise InvalidInput(say("“{text}” is unclear. Try 200, 100, 75.50.", text=text[:60]))
        amounts += [Fraction(found[2])] * int(found[1] or 1)
    return amounts
