"""One player of a federation's list."""

from typing import NamedTuple


class Record(NamedTuple):
    id: int
    name: str
    federation: str = ""
    sex: str = ""
    title: str = ""
    born: int | None = None
    rating: int | None = None
    """The standard rating, or the GoR."""
    k: int | None = None
    rapid: int | None = None
    rapid_k: int | None = None
    blitz: int | None = None
    blitz_k: int | None = None
    rank: str = ""
    club: str = ""
    surname: str = ""
    """Where the name has no comma to tell."""
