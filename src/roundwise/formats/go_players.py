"""How Go files name and describe a player."""

import unicodedata

from roundwise.formats.exchange import TooLarge
from roundwise.formats.names import NameOrder, around, surname_after_edit, surname_in
from roundwise.model.limits import MAX_ENTRANTS, MAX_NAME_LENGTH
from roundwise.model.people import Person
from roundwise.model.ranks import rank_index, rank_name
from roundwise.model.sport import Sport
from roundwise.model.text import say_count, show_thousands
from roundwise.pairing.global_swiss.field import NO_LABEL
from roundwise.standings.go.mcmahon import person_step

DECLARED = "go.declared"
"""In ``Person.extras``: a declared grade and the rank paired on, such as ``6k 5k``."""
NO_FIRST_NAME = "x"


def plain_text(text: str, line: int) -> str:
    """Without control characters and spare blanks."""
    if len(text) > MAX_NAME_LENGTH and len(text.strip()) > MAX_NAME_LENGTH:
        reason = say_count(
            "A name or value is longer than {n} character.",
            "A name or value is longer than {n} characters.",
            MAX_NAME_LENGTH,
        )
        raise TooLarge(reason, line)
    if not text.isprintable():
        text = "".join(" " if unicodedata.category(each) == "Cc" else each for each in text)
    return unicodedata.normalize("NFC", " ".join(text.split()))


def check_field_size(count: int, line: int) -> None:
    if count > MAX_ENTRANTS:
        reason = say_count(
            "The file has more than {limit} player.",
            "The file has more than {limit} players.",
            MAX_ENTRANTS,
            limit=show_thousands(MAX_ENTRANTS),
        )
        raise TooLarge(reason, line)


def known(label: str) -> str:
    """A club or a country, unless it is a stand-in for none."""
    return "" if label.lower() in NO_LABEL else label


def full_name(surname: str, first: str, line: int) -> str:
    return plain_text(surname if first == NO_FIRST_NAME else f"{surname} {first}", line)


def name_parts(person: Person) -> tuple[str, str]:
    """The surname and the first name. Where nothing tells, the last word is the surname.

    >>> [name_parts(Person(1, name)) for name in ("Silva, Ana", "Ana Maria Silva", "Ana")]
    [('Silva', 'Ana'), ('Silva', 'Ana Maria'), ('Ana', 'x')]
    """
    name = person.name
    # A program may have corrected the name and left the surname as it was.
    surname = surname_after_edit(name, person.surname, name) if person.surname else ""
    surname = surname or surname_in(name.strip(", "), NameOrder.SURNAME_LAST) or name.strip(", ")
    first = " ".join(around(name, surname) or ())
    return surname.strip(), " ".join(first.replace(",", " ").split()) or NO_FIRST_NAME


def surname_is_guessed(person: Person) -> bool:
    return " " in person.name and not (person.surname or surname_in(person.name))


def ranked(grade: str, paired_as: str) -> tuple[str, dict[str, str]]:
    """``Person.rank``, which is paired on, and the extras that keep a different declared grade."""
    if rank_index(grade) == rank_index(paired_as):
        return grade, {}
    return paired_as, {DECLARED: f"{grade} {paired_as}"}


def declared_grade(person: Person, sport: Sport) -> str:
    """What a rating file says. A rank that was edited since the import replaces the grade."""
    grade, _, paired_as = person.extras.get(DECLARED, "").partition(" ")
    if grade and paired_as == person.rank:
        return grade
    step = person_step(person, sport)
    return person.rank or ("" if step is None else rank_name(step))
