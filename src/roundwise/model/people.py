"""A person plays games; an entrant is what gets paired: one person, a pair or a team."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TypeAlias

from roundwise.model.text import Mention

PersonId: TypeAlias = int
EntrantId: TypeAlias = int

FIDE_TITLES = ("GM", "IM", "WGM", "FM", "WIM", "CM", "WFM", "WCM")
"""In the order that settles equal ratings (C.04.2, 2.2)."""


@dataclass(frozen=True, slots=True)
class Person:
    """What may be shown in public about a player. Unknown text is empty."""

    id: PersonId
    name: str
    rating: int | None = None
    """The rating that seeds this event; ``None`` is unrated."""
    title: str = ""
    rank: str = ""
    """A declared grade, such as ``5k`` or ``2d``."""
    federation: str = ""
    club: str = ""
    sex: str = ""
    """``m``, ``w`` or empty."""
    surname: str = ""
    """The part of ``name`` that is the surname, where the source tells."""
    family: str = ""
    """A label shared by relatives who should be kept apart."""
    categories: tuple[str, ...] = ()
    ids: Mapping[str, str] = field(default_factory=dict)
    """Membership numbers by body, such as ``fide``, ``national``, ``uschess`` or ``egd``."""
    ratings: Mapping[str, int] = field(default_factory=dict)
    """Further ratings by use: ``national``, ``published``, ``prize``."""
    extras: Mapping[str, str] = field(default_factory=dict)
    """What only one federation or file format knows, under that one's own prefix."""

    @property
    def mention(self) -> Mention:
        """The name, for a sentence."""
        return Mention(self.name, (self.id,))

    @property
    def fide_rating(self) -> int | None:
        """In chess. A file that seeds by a national rating keeps it apart, and 0 is unrated."""
        return self.ratings.get("fide", self.rating) or None


@dataclass(frozen=True, slots=True)
class Personal:
    """What is never shown in public. It is stored outside the journal, so it can be erased."""

    born: str = ""
    """``YYYY-MM-DD``, or ``YYYY`` alone."""
    contact: str = ""
    emergency_contact: str = ""


@dataclass(frozen=True, slots=True)
class Entrant:
    id: EntrantId
    number: int
    """The starting number in the section. It can change; the id never does."""
    members: tuple[PersonId, ...]
    """One player, a pair, or a team's squad in board order."""
    name: str = ""
    """A team's name. Without one, the entrant goes by its members' names."""
    house: bool = False
    """Plays only when the field would be odd, and wins no prize."""
    table: int | None = None
    """The table that this entrant is pinned to."""
    head_start: Fraction = Fraction(0)
    """Added to a starting score, as for a McMahon super-group."""
