"""Small TRFs written by hand, with the columns of the standard."""

from roundwise.formats.registry import read_event, writer_for
from roundwise.model.contest import contest_of
from tests.support.data import reference

INDIVIDUAL = [
    "accel-sharly-2026",
    "rr-ireland-u19-2010",
    "rr-sharly-2026",
    "swiss-bbp-generated",
    "swiss-bunratty-2011",
    "swiss-dublin-2011",
    "swiss-frankfurt-2005",
    "swiss-gros-2010",
    "swiss-kilkenny-2011",
    "swiss-lichess-112",
    "swiss-lichess-13",
    "swiss-madrid-2018",
    "swiss-tornello-2026",
    "tec-round-robin",
    "tec-swiss",
    "tec-swiss-9-rounds",
]


def player_line(number, points="", *cells, name=None, rating=2000, born=""):
    """Cells are such as ``12 w 1`` or ``0000 - H``; an empty one is blank."""
    start = f"001 {number:4}      {name or f'Player {number}':33} {rating:4}"
    return f"{start:69}{born:10} {points:>4}     " + "".join(f"  {cell:>8}" for cell in cells)


FOUR = (
    player_line(1, "1.5", "3 w 1", "2 b ="),
    player_line(2, "1.5", "4 b 1", "1 w ="),
    player_line(3, "1.0", "1 b 0", "4 w 1"),
    player_line(4, "0.0", "2 w 0", "3 b 0"),
)


def trf(*lines):
    return "\n".join(("012 Test", *lines, "")).encode()


def contest_from(data):
    return contest_of(read_event(data).event)


def remarks_on(data):
    return " ".join(map(str, read_event(data).remarks))


def real(name):
    return reference(f"trf/{name}.trf").read_bytes()


def exported(contest, key="trf"):
    return writer_for(key).write(contest).data
