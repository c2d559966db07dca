"""Amounts as an organiser types them: "200, 100, 75", "3x50" or "1.000,50 €"."""

import re
from fractions import Fraction

from roundwise.model.errors import InvalidInput
from roundwise.model.text import say

CURRENCY_SIGNS = "$€£¥₹"
_CURRENCY = re.compile(
    rf"[{CURRENCY_SIGNS}₽₴₺₩円元]|(?<![^\W\d])(?:euros?|eur|usd|gbp|chf|cad|aud|pln|czk|huf|sek|nok"
    r"|dkk|inr|rub|kr|zł|kč|ft|fr|rs|руб|грн)(?![^\W\d])\.?|(?<=\d)[.,][-–](?!\s*\d)"
)
_PLACE = re.compile(
    r"(?<![\w.,])(\d\d?)(?:st|nd|rd|th|er|e|\.?[º°ª]|\.(?=\s)|\)|(?=:))(?::|(?=\s))"
)
_GROUPED = re.compile(r"([1-9]\d{0,2})([,.'’])(\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d\d?))?", re.ASCII)
_PLAIN = re.compile(r"(0|[1-9]\d{0,8})(?:[.,](\d\d?))?", re.ASCII)


def read_amounts(text: str) -> tuple[Fraction, ...]:
    """Amounts parted by blanks, commas, dashes or slashes. Currencies and places are ignored.

    >>> [float(each) for each in read_amounts("$1,000-500, 2x75 12,50")]
    [1000.0, 500.0, 75.0, 75.0, 12.5]
    >>> [float(each) for each in read_amounts("1st 50, 2nd 30")]
    [50.0, 30.0]
    """
    return tuple(amount for word in _words(text) for amount in _amounts(word, text))


def doubtful_amounts(text: str) -> list[str]:
    """The words whose comma could part two prizes, or be within one.

    >>> doubtful_amounts("1,500 200,100 75,50 20,05 10.50")
    ['200,100', '75,50']
    """
    found = (re.fullmatch(r"(\d{1,9}),([1-9]\d{0,2})", word, re.ASCII) for word in _words(text))
    return [each[0] for each in found if each and int(each[1]) >= int(each[2])]


def _words(text: str) -> list[str]:
    plain = _CURRENCY.sub(" ", text.lower())
    if re.match(r"\s*[-–−]", plain):
        raise InvalidInput(say("A prize cannot be negative."))
    places = [int(each) for each in _PLACE.findall(plain)]
    if places == list(range(1, len(places) + 1)):
        plain = _PLACE.sub(";", plain)

    def joined(found: re.Match[str]) -> str:
        thousands = found[2].startswith("0") or int(found[1]) < int(found[2][:3])
        return re.sub(r"\s", "", found[0]) if thousands else found[0]

    plain = re.sub(r"(?<![\d.,])([1-9]\d{0,2})\s(\d{3}(?:\s0\d\d)*)(?!\d)", joined, plain)
    plain = re.sub(r"\s*([x×*])\s*", r"\1", plain)
    return [word for each in re.split(r"[\s;/+–-]+", plain) if (word := each.strip(","))]


def _amounts(word: str, text: str) -> list[Fraction]:
    repeated = re.fullmatch(r"(\d{1,3})[x×*](.+)", word, re.ASCII)
    times, figure = (int(repeated[1]), repeated[2]) if repeated else (1, word)
    if (amount := _one(figure)) is not None:
        return [amount] * times
    if "," not in word:
        raise InvalidInput(say("“{text}” is unclear. Try 200, 100, 75.50.", text=text[:60]))
    return [amount for part in word.split(",") if part for amount in _amounts(part, text)]


def _one(figure: str) -> Fraction | None:
    if found := _PLAIN.fullmatch(figure):
        return Fraction(f"{found[1]}.{found[2] or 0}")
    found = _GROUPED.fullmatch(figure)
    # Prizes fall, so "1,500" is one amount and "200,100" is two.
    if found and (found[2] != "," or found[3][0] == "0" or int(found[1]) < int(found[3][:3])):
        return Fraction(f"{found[1]}{found[3].replace(found[2], '')}.{found[4] or 0}")
    return None
