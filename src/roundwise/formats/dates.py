"""Dates as people and programs write them."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

_MONTHS = (
    "january januar jänner janvier enero gennaio janeiro januari stycznia января i",
    "february februar février febrero febbraio fevereiro februari lutego февраля ii",
    "march märz mrz mars marzo março maart mrt marca марта iii",
    "april avril abril aprile kwietnia апреля iv",
    "may mai mayo maggio maio mei maj maja мая май v",
    "june juni juin junio giugno junho czerwca июня vi",
    "july juli juillet julio luglio julho lipca июля vii",
    "august août agosto augustus augusti sierpnia августа viii",
    "september septembre septiembre settembre setembro września сентября ix",
    "october oktober octobre octubre ottobre outubro października октября x",
    "november novembre noviembre novembro listopada ноября xi",
    "december dezember décembre diciembre dicembre dezembro grudnia декабря xii",
)
_FILLERS = frozenset(
    {"st", "nd", "rd", "th", "er", "de", "del", "of", "r", "г", "年", "月", "日", "년", "월", "일"}
    | {"mon", "tue", "wed", "thu", "fri", "sat", "sun"}
    | {"monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"}
)
_TIME = r"[T ]\s*\d{1,2}:\d\d.*$"


class Day(NamedTuple):
    iso: str
    """``YYYY-MM-DD``, or ``YYYY`` alone where no day is given."""
    other: str = ""
    """The reading with day and month exchanged, where the text allows both."""

    @property
    def ambiguous(self) -> bool:
        return bool(self.other)


def read_date(text: str, *, day_first: bool | None = None, latest: int = 2049) -> Day | None:
    """Read a date in any usual spelling, or give ``None``.

    ``day_first`` settles 03/04/2010. Unsettled, the day is taken first and ``other`` has the
    alternative. A two-digit year is the last such year up to ``latest``.

    >>> [read_date(text).iso for text in ("28. 07. 2005", "May 10, 2020", "2014/00/00")]
    ['2005-07-28', '2020-05-10', '2014']
    >>> read_date("03/04/2010")
    Day(iso='2010-04-03', other='2010-03-04')
    """
    if len(text) > 60:
        return None
    tokens = re.findall(r"[0-9]+|[^\W\d_]+", _plain(re.sub(_TIME, "", text.strip())))
    numbers = [token for token in tokens if token.isdigit()]
    words = [token for token in tokens if not token.isdigit() and token not in _FILLERS]
    if words:
        return _with_month_name(words, numbers, latest)
    if len(numbers) == 1 and len(packed := numbers[0]) == 8:
        year_first = _from_numbers([packed[:4], packed[4:6], packed[6:]], None, latest)
        return year_first or _from_numbers([packed[:2], packed[2:4], packed[4:]], day_first, latest)
    # Nobody who writes dates with dots puts the month first.
    if day_first is None and re.search(r"\d\.\s*\d+\.", text):
        day_first = True
    return _from_numbers(numbers, day_first, latest)


def day_comes_first(texts: Iterable[str]) -> bool | None:
    """What a column of dates shows about its order; ``None`` if nothing, or both.

    >>> day_comes_first(["03/04/2010", "12/25/2009"])
    False
    """
    shown = set()
    for text in texts:
        found = re.match(r"\s*([0-9]{1,2})[^\w:]+([0-9]{1,2})[^\w:]+[0-9]", text)
        if found and (int(found[1]) > 12) != (int(found[2]) > 12):
            shown.add(int(found[1]) > 12)
    return shown.pop() if len(shown) == 1 else None


def _from_numbers(numbers: list[str], day_first: bool | None, latest: int) -> Day | None:
    if len(numbers) in (1, 2):
        years = [each for each in numbers if len(each) == 4]
        others = [int(each) for each in numbers if len(each) != 4]
        return _day(int(years[0]), 0, 0) if len(years) == 1 and max([0, *others]) <= 12 else None
    if len(numbers) != 3:
        return None
    first, second, third = map(int, numbers)
    if len(numbers[0]) == 4 or first > 31:
        return _day(_year(numbers[0], latest), second, third)
    year = _year(numbers[2], latest)
    european, american = _day(year, second, first), _day(year, first, second)
    if not (european and american) or european == american:
        return european or american
    if day_first is None:
        return Day(european.iso, american.iso)
    return european if day_first else american


def _with_month_name(words: list[str], numbers: list[str], latest: int) -> Day | None:
    months = {
        number
        for number, names in enumerate(_MONTHS, 1)
        for name in _plain(names).split()
        if name == words[0] or (len(words[0]) >= 3 and name.startswith(words[0]))
    }
    if len(words) != 1 or len(months) != 1 or len(numbers) not in (1, 2):
        return None
    if len(numbers) == 1:
        return _day(int(numbers[0]), 0, 0)
    day, year = numbers[::-1] if int(numbers[0]) > 31 else numbers
    return _day(_year(year, latest), months.pop(), int(day))


def _year(digits: str, latest: int) -> int:
    return latest - (latest - int(digits)) % 100 if len(digits) == 2 else int(digits)


def _day(year: int, month: int, day: int) -> Day | None:
    if not 1800 <= year <= 2200 or month > 12 or day > 31:
        return None
    if not (month and day):
        return Day(str(year))
    try:
        return Day(date(year, month, day).isoformat())
    except ValueError:
        return None


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(each for each in letters if not unicodedata.combining(each))
    return unicodedata.normalize("NFC", bare)
