"""Index and search a made-up FIDE list, beside reading it into memory and scanning it.

Run it from the project's root: ``python -m benchmarks.rating_list [PLAYERS]``.
"""

import random
import statistics
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks.measure import measure, print_table
from roundwise.formats.rating_lists.reader import open_list
from roundwise.formats.rating_lists.words import plain_words
from roundwise.store.player_index import search

SYLLABLES = [a + b + c for a in "bdfghjklmnprstvwz" for b in "aeiou" for c in ("", "n", "r", "s")]
FEDERATIONS = ("IND", "RUS", "FRA", "ESP", "GER", "IRI", "POL", "TUR", "ITA", "USA")
LINE = "{:<15}{:<61}{:<4}{:<4}{:<5}{:<5}{:<15}{:<4}" + "{:<6}{:<4}{:<3}" * 3 + "{:<6}{:<4}\r\n"
HEADER = (
    "ID Number,Name,Fed,Sex,Tit,WTit,OTit,FOA,SRtng,SGm,SK,RRtng,RGm,Rk,BRtng,BGm,BK,B-day,Flag"
)
TAGS = (
    "fideid name country sex title w_title o_title foa_title rating games k rapid_rating "
    "rapid_games rapid_k blitz_rating blitz_games blitz_k birthday flag"
)
ELEMENT = "<player>\n" + "".join(f"<{tag}>{{}}</{tag}>\n" for tag in TAGS.split()) + "</player>\n"


def players(count: int) -> Iterator[tuple[object, ...]]:
    """A few names are common and most are rare, and two players in five are rated."""
    chance = random.Random(1)
    pool = ["".join(chance.choices(SYLLABLES, k=3)).title() for _ in range(count // 3)]

    def word(rarity: int) -> str:
        return pool[int(len(pool) * chance.random() ** rarity)]

    for number in chance.sample(range(100_000, 99_000_000), count):
        rating = (chance.randrange(1400, 2700), 0, 20) if chance.random() < 0.4 else ("", "", "")
        who = (number, f"{word(3)}, {word(12)}", chance.choice(FEDERATIONS), chance.choice("MF"))
        yield (*who, "", "", "", "", *rating * 3, chance.randrange(1940, 2020), "")


def write(path: Path, count: int, form: str) -> int:
    """Give the size unpacked."""
    start, row, end = LINE.format(*HEADER.split(",")), LINE, ""
    if form == "xml":
        start, row, end = "<playerslist>\n", ELEMENT, "</playerslist>\n"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        with archive.open(f"players_list.{form}", "w") as file:
            file.write(start.encode())
            file.writelines(row.format(*each).encode() for each in players(count))
            file.write(end.encode())
        return archive.infolist()[0].file_size


def keystrokes(count: int, names: int) -> list[str]:
    """Every stage of typing some names, from the second letter on, and their IDs."""
    typed = []
    for (number, name, *_), _ in zip(players(count), range(names), strict=False):
        typed += [text[:n] for text in (str(name), str(number)) for n in range(2, len(text) + 1)]
    return typed


def timed(find: Callable[[str], object], typed: list[str]) -> None:
    times = []
    for text in typed:
        started = time.process_time()
        assert find(text), text
        times.append(1000 * (time.process_time() - started))
    print(f"{statistics.median(times):.1f} {max(times):.1f}")


def scan(path: Path, typed: list[str]) -> None:
    """The baseline: every player in memory, and a pass over them all for each keystroke."""
    with open_list(path) as source:
        rows = [(f" {' '.join(plain_words(x.name))} {x.id}", x) for x in source.players]

    def find(text: str) -> object:
        found = rows
        for word in [f" {each}" for each in plain_words(text)]:
            found = [row for row in found if word in row[0]]
        return sorted(found, key=lambda row: -(row[1].rating or 0))[:8]

    timed(find, typed)


def builds(folder: Path, count: int) -> Iterator[tuple[object, ...]]:
    for form in ("xml", "txt"):
        upload = folder / "upload.part"
        size = write(upload, count, form)
        (folder / "list.zip").write_bytes(upload.read_bytes())
        run = measure(
            [sys.executable, "-m", "roundwise.service.ratings.list_builder", upload, "list.zip"]
        )
        index = (folder / "fide.sqlite").stat().st_size
        yield form, size // 1024**2, f"{run.seconds:.1f}", round(run.megabytes), index // 1024**2


def searches(folder: Path, count: int) -> Iterator[tuple[object, ...]]:
    for way, names in (("index", 50), ("scan", 3)):
        typed = keystrokes(count, names)
        run = measure([sys.executable, "-m", "benchmarks.rating_list", way, folder, *typed])
        yield way, len(typed), *run.output.split(), round(run.megabytes)


def main(count: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        headings = ("Zipped list", "MB unpacked", "Seconds to index", "Peak MB", "MB of index")
        print_table(headings, builds(Path(name), count))
        print()
        headings = ("Search", "Keystrokes", "Median ms", "Slowest ms", "Peak MB")
        print_table(headings, searches(Path(name), count))


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["index", folder, *typed]:
            timed(lambda text: search(Path(folder, "fide.sqlite"), text, 8), typed)
        case ["scan", folder, *typed]:
            scan(Path(folder, "list.zip"), typed)
        case given:
            main(int(given[0]) if given else 1_200_000)
