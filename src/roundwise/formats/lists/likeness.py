"""How much a text is like one person's name."""

import re
from functools import lru_cache

from roundwise.formats.lists import cells, phrases
from roundwise.formats.lists.columns import words_of
from roundwise.formats.lists.grid import excerpt
from roundwise.formats.lists.line import more_than_a_name
from roundwise.formats.names import PARTICLES, is_east_asian
from roundwise.model.text import Text, say

_NOTE = re.compile(
    r"(?i)https?:|www\.|chess-results|^#\s|:( |$)|\d:\d\d|\d[./-]\d+[./-]\d|^page \d|^sent from"
    r"|^(u|under )-?\d\d+$|^(year|grade|form|round|runde) \d+\w?$"
    r"|\d ?(am|pm|uhr)\b|\dh\d\d|^<[^<>]+ .*>$"
)
_JOINING = PARTICLES | phrases.AND_WITHIN_SURNAMES | {"jr", "sr", "jun", "sen", "v", "vd", "oglu"}
_MOST_WORDS = 7
_NICKNAME = re.compile(r"\w+ the \w+")
_EXCLAIMED = re.compile(r"[!¿¡。]|\.\.\.|…|[^\W\d]{4}\. \w")
_CONJUNCTION = re.compile(f" ({'|'.join(sorted(phrases.AND))}|[&+]) ")
_PARTING = re.compile("[;,]")
_UNSPACED_LIST = re.compile(r"、|(?<=[\u4e00-\u9fff]{2})[和与與及と](?=[\u4e00-\u9fff]{2})|[와과] ")


def is_note(text: str) -> bool:
    """Whether a line that stands alone reads like a title or a footer.

    >>> [is_note(text) for text in ("Total: 12", "Spring Open 2026", "Ellen Page", "Player 7")]
    [True, True, False, False]
    """
    nickname = text.startswith("Captain ") and text.count(" ") == 1
    words = text.partition(" ")[2] if nickname else text
    return bool(_NOTE.search(text)) or phrases.TITLE_WORDS.occurs_in(words)


def could_be_name(text: str) -> bool:
    """Whether only its place, or a word that is a name too, speaks against a line.

    >>> [could_be_name(x) for x in ("Can Er", "Joe Blitz", "Spring Open", "Carl is late")]
    [True, True, False, False]
    """
    words = text.rstrip("!").split()
    if not 0 < len(words) <= _MOST_WORDS or _NOTE.search(text) or re.search(r"[\d?¿¡。…]", text):
        return False
    if phrases.TITLE_WORDS.occurs_in(" ".join(x for x in words if not _is_name_too(x))):
        return False
    if text.upper() == text.lower() or text.islower():
        return not is_sentence(text) or (len(words) < 3 and text.islower())
    return words[0][0].isupper() and words[-1][0].isupper() and len(_small_words(text)) < 3


def _is_name_too(word: str) -> bool:
    return phrases.NAMES_TOO.is_all_of(word)


def _small_words(name: str) -> list[str]:
    if name.istitle() or (_NICKNAME.fullmatch(name) and name.replace(" the ", " ").istitle()):
        return []
    words = (word.strip(",.;!?()\"'’") for word in name.split())
    return [word for word in words if word.islower() and word[0].isalpha() and word not in _JOINING]


def is_sentence(text: str) -> bool:
    """Names are typed in small letters too, so it takes more than that.

    >>> [is_sentence(x) for x in ("See you there", "i will come", "ana paz", "Will May", "li an")]
    [True, True, False, False, False]
    """
    if is_two_names(text):
        return False
    small, words = _small_words(text), text.split()
    if _EXCLAIMED.search(text) and not re.match(r"(?i)prof\.", text):
        return len(words) > 1 or not text.rstrip("!").istitle()
    if phrases.SENTENCE_ENDINGS.search(text) and len(text) > 4:
        return True
    common = sum(map(phrases.SMALL_WORDS.is_all_of, words))
    if common == len(words) and (len(words) > 1 or text.casefold() not in ("will", "con", "son")):
        return len(words) > 1 or len(text) > 3 or text.lower() in ("me", "ok", "yes", "no")
    if text.islower():
        return len(small) > _MOST_WORDS - 2 or (len(words) > 2 and common > 1)
    return len(small) > 2 or any(map(phrases.SMALL_WORDS.is_all_of, small))


@lru_cache(maxsize=8)
def is_two_names(text: str) -> bool:
    """Most lines are like "Ana Paz", and need none of the slower tests."""
    words = text.split(" ")
    plain = len(words) == 2 and text.istitle() and "".join(words).isalpha()
    return plain and not phrases.SMALL_WORDS.is_all_of(words[0]) and not is_east_asian(text)


def is_plain_name(text: str) -> bool:
    return bool(text) and not (is_note(text) or is_sentence(text) or name_doubt(text))


def name_doubt(name: str, numbered: bool = False) -> Text | None:
    """Why a name may hold something else too. ``numbered`` names are like "Player 101"."""
    if is_two_names(name):
        return more_than_a_name(name) if _has_remark(name) else None
    words = name.split()
    figures = [word.strip(",;()") for word in words if re.match(r"[(#]?[-+A-Z]?\d", word)]
    lettered = len(words) - len(figures)
    odd = any(len(x) > 2 or cells.is_grade(x) or (len(x) > 1 and lettered > 1) for x in figures)
    if (odd or re.search(r"\d{4}", name)) and not numbered:
        return say(
            "“{name}” has a number in it. Is all of it the name?",
            id="list.number-in-name",
            name=excerpt(name),
        )
    commas = re.sub(r"(?i), (jr|sr|ii|iii|dr|prof)\b\.?", "", name).count(",")
    if commas > 1 or re.search(r"[;|@(€$£]| [-–—/] | \+\d|[^\W\d]{2}/[^\W\d]{2}", name):
        return more_than_a_name(name)
    small = _small_words(name)
    mixed = small and words[0][0].isupper() and (len(words) > 2 or len(small[0]) > 7)
    caseless = name.upper() == name.lower()
    long = sum(word not in _JOINING for word in words) > (
        _MOST_WORDS - 3 if caseless or name.islower() else _MOST_WORDS
    )
    run_on = is_east_asian(name) and re.search("[\u4e00-\u9fff]{7}|[\uac00-\ud7af]{6}", name)
    # Arabic and Hebrew join their "and" to the next word.
    joined = len(words) > 3 and any(word[0] in "وו" for word in words[2:-1])
    several = is_east_asian(name) and len(words) > 2
    remark = lettered > 1 and _has_remark(name)
    common = name.islower() and lettered > 2 and any(map(phrases.SMALL_WORDS.is_all_of, small))
    club = lettered > 3 and cells.is_club(name)
    if mixed or long or run_on or joined or several or remark or common or club:
        return more_than_a_name(name)
    return None


def _has_remark(name: str) -> bool:
    return phrases.UNSURE.occurs_in(name) or phrases.ABSENT.occurs_in(name)


def names_within(sentence: str) -> list[str]:
    """
    >>> names_within("Can you add Mary Watson and Jan van Dijk, please?")
    ['Mary Watson', 'Jan van Dijk']
    """
    runs: list[list[str]] = [[]]
    for word in re.findall(r"[\w'’-]+|\S", sentence)[1:]:
        capital = word[0].isupper() and not phrases.SMALL_WORDS.is_all_of(word)
        if capital or (runs[-1] and word in PARTICLES):
            runs[-1].append(word)
        else:
            runs.append([])
    names = (" ".join(run) for run in runs if len(run) > 1 and run[-1][0].isupper())
    return list(filter(is_plain_name, names))


def several_names(text: str, signs: bool = True) -> list[str]:
    """The players of a line that joins them with "and" or commas; else the line alone.

    Without ``signs``, "Ana & Bo" is one entrant.

    >>> several_names("Ana Paz, Bo Li und Cy Roy"), several_names("José Ortega y Gasset")
    (['Ana Paz', 'Bo Li', 'Cy Roy'], ['José Ortega y Gasset'])
    """
    if not (_PARTING.search(text) or _CONJUNCTION.search(text) or _UNSPACED_LIST.search(text)):
        return [text]
    if len(addressed := re.split(r"(?<=>)[;,] ?(?=\S)", text)) > 1 and "@" in addressed[0]:
        return [each.rstrip(";,") for each in addressed]
    pieces = [text]
    joints = [
        each
        for each in _CONJUNCTION.finditer(text)
        if (signs or each[1].isalpha()) and _joins_players(text, each)
    ]
    if joints:
        edges = [0, *(edge for each in joints for edge in each.span()), len(text)]
        pieces = [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    elif not text.isascii() and all(len(x.strip()) > 1 for x in _UNSPACED_LIST.split(text)):
        pieces = _UNSPACED_LIST.split(text)
    names = [name for piece in pieces for name in _between_commas(piece, len(pieces) > 1)]
    if len(names) > 1 and all(is_plain_name(_lettered_start(name)) for name in names):
        return names
    return [text]


def may_be_one_entrant(text: str, names: list[str]) -> bool:
    """Whether a line of several names could as well be a pair, a team or one long name.

    >>> [may_be_one_entrant(x, several_names(x)) for x in ("Salt and Pepper", "Al Li und Bo Wu")]
    [True, False]
    """
    joints = _CONJUNCTION.findall(text)
    if len(names) > 2 or not joints or text.endswith((".", "。")) or is_east_asian(names[0]):
        return False
    full = all(" " in name for name in names)
    return not full or joints[0] in ("&", "+", *phrases.AND_WITHIN_SURNAMES)


def _lettered_start(text: str) -> str:
    return re.split(r"[\d(<]", text)[0].strip(" .。,-")


def _joins_players(text: str, joint: re.Match[str]) -> bool:
    left, right = text[: joint.start()], text[joint.end() :]
    if left.count("(") > left.count(")") or cells.is_club(text):
        return False
    if re.search(r"\d\)? \w", left.rpartition(",")[2]) and not re.search(r"\d", right):
        return False  # It stands in the club, after the rating.
    if left[:1].isupper() and right.lstrip("'’")[:1].islower():
        return False  # As in "Piet in 't Veld" and "Karl von und zu Stein".
    if joint[1] not in phrases.AND_WITHIN_SURNAMES:
        return True
    counts = len(left.split()), len(words_of(_lettered_start(right)))
    return "," not in right and not text.islower() and (counts[0] == 1 or counts[1] > 1)


def _between_commas(text: str, listing: bool) -> list[str]:
    """One comma follows a surname, unless both sides are rated or the line is a list anyway."""
    pieces = [each.strip() for each in re.split(r"; ?|, ", text.strip(" ,;"))]
    full = all(" " in _lettered_start(each) or is_east_asian(each) for each in pieces)
    rated = all(re.match(r"[^\W\d].*\d", each) for each in pieces)
    single = listing and not any(" " in each for each in pieces) and len(pieces) > 1
    many = len(pieces) > 2 or listing or ";" in text
    return pieces if (full and (many or rated)) or single else [text.strip(" ,;")]
