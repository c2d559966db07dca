"""The players of an OpenGotha file, and the keys by which its games name them."""

import re
import unicodedata
from fractions import Fraction
from typing import NamedTuple

from roundwise.formats.go_players import check_field_size, full_name, known, ranked
from roundwise.formats.opengotha.tree import Element, Tree
from roundwise.formats.opengotha.vocabulary import BOOKED, IDS, KEPT, RATINGS, player_key
from roundwise.model.people import Entrant, Person, PersonId
from roundwise.model.results import Bye
from roundwise.model.text import say

_OLD_VERSION = 200
_OLD_ZERO = 2050
_READ = {*IDS, "name", "firstName", "rank", "grade", "rating", "country", "club"}
_READ |= {"smmsCorrection", "participating", "registeringStatus"}
_PRIVATE = {"externalIPAddress", "macAddress"}
_MOST_KEPT = 60


class Player(NamedTuple):
    person: Person
    entrant: Entrant
    participating: str
    provisional: bool
    booked: dict[int, Bye]

    def takes_part(self, number: int) -> bool:
        return self.participating[number - 1 : number] != "0"

    def is_due(self, number: int) -> bool:
        return self.takes_part(number) and not self.provisional and number not in self.booked


def kept(element: Element, read: set[str], prefix: str = KEPT) -> dict[str, str]:
    names = [name for name in element.attributes if name not in read and name not in _PRIVATE]
    names = [name for name in names if re.fullmatch(r"[A-Za-z][A-Za-z0-9_]{0,60}", name)]
    return {prefix + name: text for name in names[:_MOST_KEPT] if (text := element.text(name))}


class Players:
    """Ids and numbers are both the place in the file."""

    def __init__(self, tree: Tree) -> None:
        elements = tree.every("Player")
        check_field_size(len(elements), elements[-1].line if elements else 1)
        old = (
            tree.one("Tournament").whole("dataVersion", _OLD_VERSION + 1, 0, 10**6) <= _OLD_VERSION
        )
        self.every = {n: _player(n, element, old) for n, element in enumerate(elements, 1)}
        self._exact: dict[str, list[PersonId]] = {}
        self._bare: dict[str, list[PersonId]] = {}
        for number, element in enumerate(elements, 1):
            key = player_key(element.text("name") + element.text("firstName"))
            self._exact.setdefault(key, []).append(number)
            self._bare.setdefault(_bare(key), []).append(number)

    def named(self, element: Element, attribute: str) -> PersonId:
        """Older files strip the accents from a key, whatever version they claim."""
        key = player_key(element.text(attribute))
        found = self._exact.get(key) or (self._bare.get(_bare(key), []) if _bare(key) else [])
        if len(found) == 1:
            return found[0]
        values = {"tag": element.tag, "key": key, "attribute": attribute}
        if found:
            raise element.fault(say("In {tag}, “{key}” could be two different players.", **values))
        raise element.fault(say("In {tag}, {attribute} “{key}” is not a player.", **values))


def _bare(key: str) -> str:
    return "".join(each for each in unicodedata.normalize("NFKD", key) if "A" <= each <= "Z")


def _player(number: int, element: Element, old: bool) -> Player:
    surname = element.text("name")
    name = full_name(surname, element.text("firstName"), element.line)
    if not name:
        raise element.fault(say("A player has no name."))
    paired_as = element.rank("rank", "30K")
    rank, extras = ranked(element.rank("grade", paired_as), paired_as)
    if (rating := element.optional("rating", -99_999, 99_999)) is not None:
        written = rating + (_OLD_ZERO if old else 0)
        rating = max(RATINGS[0], min(written, RATINGS[-1]))
        if rating != written and element.slips:
            reason = say(
                "The rating of {name} is beyond OpenGotha’s scale, and was read as {rating}.",
                id="opengotha.rating-held",
                name=name,
                rating=rating,
            )
            element.slips.remark(reason, element.line)
    participating = element.text("participating")
    if participating.strip("01"):
        raise element.fault(say("In Player, participating must be a row of 0 and 1."))
    person = Person(
        number,
        name,
        rating,
        rank=rank,
        federation=known(element.text("country")).upper(),
        club=known(element.text("club")),
        surname=surname,
        ids={body: text for attribute, body in IDS.items() if (text := element.text(attribute))},
        extras=kept(element, _READ) | extras,
    )
    head_start = Fraction(element.whole("smmsCorrection", 0, -40, 40))
    provisional = element.word("registeringStatus", "FIN", ("FIN", "PRE")) == "PRE"
    entrant = Entrant(number, number, (number,), head_start=head_start)
    booked = {
        int(word): bye
        for bye, name in BOOKED.items()
        for word in re.findall(r"[0-9]{1,3}", element.text(name))
    }
    return Player(person, entrant, participating, provisional, booked)
