"""Single values as people write them. Each reader raises ``ValueError`` for what it cannot read."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from datetime import date, timedelta
from decimal import ROUND_HALF_UP, Decimal

from roundwise.formats.dates import Day, read_date
from roundwise.formats.lists.columns import words_of
from roundwise.model.people import FIDE_TITLES
from roundwise.model.ranks import read_rank

LOWEST_RATING = -900
"""That of a 30 kyu in Go."""
HIGHEST_RATING = 3500

_NOTHING = frozenset({"", "-", "--", "---", "–", "—", "?", "n/a", "n.a.", "none", "null", "nan"})
_UNRATED = _NOTHING | {"unr", "unr.", "unrated", "unrat", "nr", "n.r.", "n/r", "ur", "u", "na"}
_UNRATED |= {"nc", "not rated", "no rating", "ungraded", "ug", "new", "ohne", "keine", "s/e", "б/р"}
_UNRATED |= {"ohne dwz", "ohne elo", "sin elo", "sans elo", "non classé", "unranked", "no elo"}
_UNRATED_STARTS = frozenset(each.partition(" ")[0] for each in _UNRATED)
_NUMERALS = str.maketrans("初一二三四五六七八九", "1123456789")
# A provisional or estimated rating may carry a mark, or the number of games behind it.
_RATING = re.compile(
    r"\(?(?P<whole>[1-9][.,' ’]\d{3}(?!\d)|-?\d{1,5})(?:[.,](?P<part>\d{1,16}))?"
    r"(?: ?(?:[*?efnpak]|[p/]\d{1,2}|\(p?\d{1,2}\)|(?<=\d{3}) ?- ?\d{1,3}))?\)?"
)
_OTHER_TITLES = {"G": "GM", "M": "IM", "F": "FM", "C": "CM", "WG": "WGM", "WM": "WIM"}
_OTHER_TITLES |= {"WF": "WFM", "WC": "WCM", "MI": "IM", "MF": "FM", "GMI": "GM", "MIF": "WIM"}
_COURTESIES = frozenset({"MR", "MRS", "MS", "MISS", "DR", "PROF", "HERR", "FRAU", "MME"})
_SEXES = {
    "m": "m male man men boy h homme masculin masculino hombre männlich herr maschio м муж 男 남 "
    "junge garçon varón niño chico homem uomo jongen mężczyzna muž erkek мужской мальчик 男性 남자",
    "w": "w f female woman women girl femme féminin femenino feminino mujer weiblich frau "
    "femmina v vrouw k ж жен 女 여 mädchen fille niña chica mulher donna meisje kobieta žena "
    "kadın женский девочка 女性 여자",
    "": "x d other divers",
}
_SEX = {word: sex for sex, words in _SEXES.items() for word in words_of(words)}
_SEX_PAIRS = (
    *("hm", "vm", "jm", "gf", "bg", "ek", "mz", "mn", "fn", "ud", "lp", "мд", "αθ", "זנ"),
    *(("ferfi", "no"), ("nam", "nu"), ("erkek", "kadin"), ("erkek", "kiz"), ("mies", "nainen")),
)
"""For male and female, where only both together tell: M is a woman beside H, as in Spanish."""
_CLUB = re.compile(
    r"(?i:\b(club|klubb?|clube|chess|school|schule|école|schach\w*|échecs|ajedrez|клуб)\b)"
    r"|\b(CC|S[KCVFG])\b"
)


def is_club(cell: str) -> bool:
    return bool(_CLUB.search(cell))


def is_nothing(cell: str) -> bool:
    return cell.casefold() in _NOTHING


def is_unrated(cell: str) -> bool:
    return cell.casefold() in _UNRATED


def may_begin_unrated(word: str) -> bool:
    return word in _UNRATED_STARTS


def reads(reader: Callable[[str], object], cell: str) -> bool:
    """Whether a reader finds a value in the cell."""
    try:
        return bool(reader(cell))
    except ValueError:
        return False


def read_rating(cell: str) -> int | None:
    """A whole rating, or ``None`` for unrated. Nobody is rated 1.85, so 1.850 is 1850.

    >>> [read_rating(cell) for cell in ("1.850", "1 850,0", "2049,5", "1320P7", "unr.", "0")]
    [1850, 1850, 2050, 1320, None, None]
    """
    plain = _figures(cell).casefold()
    if is_unrated(plain):
        return None
    found = _RATING.fullmatch(plain)
    if not found or (plain.endswith("k") and len(plain) < 5):
        raise ValueError(cell)
    exact = Decimal(re.sub(r"[^\d-]", "", found["whole"]) + "." + (found["part"] or "0"))
    rating = int(exact.to_integral_value(ROUND_HALF_UP))
    # A small number with decimals is on some other scale, which rounding would flatten.
    if not LOWEST_RATING <= rating <= HIGHEST_RATING or (abs(exact) < 20 and exact != rating):
        raise ValueError(cell)
    return rating or None


def is_rating(cell: str) -> bool:
    """A smaller number would be a rating too, but it proves nothing about its place."""
    return reads(lambda text: abs(read_rating(text) or 0) >= 100, cell)


def read_grade(cell: str) -> str:
    return "" if is_unrated(cell) or cell == "0" else read_rank(_in_figures(cell))


def _in_figures(grade: str) -> str:
    """An East Asian grade with its number in digits, and without the word for "amateur".

    >>> [_in_figures(grade) for grade in ("初段", "业余3段", "十級", "十五級", "二十級", "5k")]
    ['1段', '3段', '10級', '15級', '20級', '5k']
    """
    plain = (
        re.sub("^(业余|業餘|アマ|아마) ?", "", grade).replace("초단", "1단").translate(_NUMERALS)
    )
    return re.sub(r"(\d?)十(\d?)", lambda tens: (tens[1] or "1") + (tens[2] or "0"), plain)


def is_grade(cell: str) -> bool:
    """A bare number would be a kyu grade too, but it proves nothing about its column."""
    return not cell.rstrip(". -")[-1:].isdigit() and reads(read_grade, cell)


def read_title(cell: str) -> str:
    """A FIDE title in capitals. National ones stay as they are written."""
    capitals = cell.upper().rstrip(".")
    if capitals in _COURTESIES or is_nothing(cell) or cell == "0":
        return ""
    if len(cell) > 12:
        raise ValueError(cell)
    return capitals if capitals in FIDE_TITLES else _OTHER_TITLES.get(capitals, cell)


def sexes_of(label: str, column: Iterable[str]) -> dict[str, str]:
    """What the letters of a column mean, where they are not the usual ones.

    >>> sexes_of("Sexo", "HMM"), sexes_of("Sexo", "MF"), sexes_of("Geslacht", "MV")
    ({'h': 'm', 'm': 'w'}, {}, {})
    """
    used = {"".join(words_of(cell)) for cell in column} - {"", "x"}
    if used == {"v", "m"} and words_of(label) not in (["sexo"], ["genero"]):
        return {}
    return next(({x[0]: "m", x[1]: "w"} for x in _SEX_PAIRS if used == set(x)), {})


def read_sex(cell: str, own: dict[str, str] | None = None) -> str:
    word, known = "".join(words_of(cell)), _SEX | own if own else _SEX
    if word not in known and not is_nothing(cell):
        raise ValueError(cell)
    return known.get(word, "")


def read_federation(cell: str) -> str:
    if is_nothing(cell):
        return ""
    code = unicodedata.normalize("NFKC", cell).rstrip(".")
    return code.upper() if len(code) <= 3 and code.isascii() else cell


def read_labels(cell: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(str.strip, cell.split(",")))))


def read_id(cell: str) -> str:
    """A membership number, which a spreadsheet may have turned into a decimal.

    >>> [read_id(cell) for cell in ("1503014.0", "1,503,014", "0", "A12345", "1.503014E+06")]
    ['1503014', '1503014', '', 'A12345', '1503014']
    """
    plain = _figures(cell)
    if is_unrated(plain):
        return ""
    if grouped := re.fullmatch(r"(\d{1,3}(?:[.,' ]\d{3})+|\d+)(?:[.,]00?)?", plain):
        plain = re.sub(r"\D", "", grouped[1])
    if not re.fullmatch(r"(?=.*\d)[\w/ -]{1,30}", plain):
        raise ValueError(cell)
    return plain if plain.strip("0") else ""


def read_board(cell: str) -> int | None:
    found = re.fullmatch(r"(\d{1,3})(?:[.,]0*)?", cell)
    if not found and not is_nothing(cell):
        raise ValueError(cell)
    return int(found[1]) or None if found else None


def read_birth(cell: str, day_first: bool | None = None) -> Day | None:
    """A date, a year, or the count of days that a spreadsheet keeps a date as."""
    plain = _figures(cell)
    if is_nothing(plain) or not plain.strip("0./- "):
        return None
    today = date.today()
    if year := re.fullmatch(r"([12])[.,' ]?(\d{3})(?:[.,]0+)?", plain):
        plain = year[1] + year[2]
    if serial := re.fullmatch(r"(\d{5})(?:[.,]\d+)?", plain):
        plain = (date(1899, 12, 30) + timedelta(int(serial[1]))).isoformat()
    day = read_date(plain, day_first=day_first, latest=today.year)
    if day is None or not 1900 <= int(day.iso[:4]) <= today.year:
        raise ValueError(cell)
    return day


def _figures(cell: str) -> str:
    """Plain digits for wide ones, and for an exponent that has lost none of them."""
    plain = unicodedata.normalize("NFKC", cell).replace("−", "-")
    found = re.fullmatch(r"(\d)(?:[.,](\d{1,18}))?[eE]\+?(\d{1,2})", plain)
    if found and (int(found[3]) <= 3 or len(found[2] or "") >= int(found[3])):
        return f"{Decimal(plain.replace(',', '.')).normalize():f}"
    return plain
