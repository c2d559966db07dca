"""A federation's list as a SQLite file of its own, searched by name or ID.

It holds nothing that cannot be supplied again, so it is no part of the store's migrations.
"""

import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from roundwise.formats.rating_lists.record import Record
from roundwise.formats.rating_lists.words import plain_words, spellings

_COLUMNS = ", ".join(Record._fields)
_ROW_BITS = 32
_LONGEST_ID = 12
_STEPS_BETWEEN_CALLS = 100_000


class About(NamedTuple):
    file: str
    loaded_at: str
    players: int


def write_index(
    path: Path, players: Iterable[Record], file: str, now: str, alive: Callable[[], None]
) -> int:
    """Give the number of players. ``alive`` is called many times a second."""
    with closing(sqlite3.connect(path)) as db:
        db.set_progress_handler(alive, _STEPS_BETWEEN_CALLS)
        db.create_function("words", 1, lambda name: " ".join(plain_words(name)))
        db.executescript(
            f"""
            PRAGMA journal_mode = OFF;
            CREATE TABLE about (file, loaded_at, players);
            CREATE TABLE players ({_COLUMNS});
            CREATE VIRTUAL TABLE names USING fts5(
                words, content='', detail=none, columnsize=0, tokenize=ascii, prefix='1 2 3'
            );
            """
        )
        marks = ", ".join("?" * len(Record._fields))
        count = db.executemany(f"INSERT INTO players VALUES ({marks})", players).rowcount
        db.execute("CREATE INDEX by_id ON players (id)")
        # Matches come in the order of their row ids. With the rating in the id's high bits,
        # the strongest come first and a search never has to sort.
        db.execute(
            f"""
            INSERT INTO names (rowid, words)
            SELECT (10000 - coalesce(rating, rapid, blitz, -1000)) << {_ROW_BITS} | rowid,
                words(name)
            FROM players ORDER BY 1
            """
        )
        db.execute("INSERT INTO about VALUES (?, ?, ?)", (file, now, count))
        db.commit()
    return count


def about(path: Path) -> About | None:
    """``None`` if there is no usable index."""
    try:
        with closing(_connect(path)) as db:
            return About(*db.execute("SELECT * FROM about").fetchone())
    except sqlite3.Error:
        return None


def search(path: Path, typed: str, most: int) -> list[Record]:
    """Whole words before beginnings of words, and the highest rated first."""
    words = spellings(typed)
    if not words:
        return []
    try:
        with closing(_connect(path)) as db:
            first = words[0][0]
            if len(words) == 1 and first.isascii() and first.isdecimal():
                rows = _by_id(db, first, most)
            else:
                whole = _by_name(db, words, "", most if len(words) > 1 else most // 2)
                rows = list(dict.fromkeys(whole + _by_name(db, words, "*", most)))
            query = f"SELECT {_COLUMNS} FROM players WHERE rowid = ?"
            return [Record(*db.execute(query, (row,)).fetchone()) for row in rows[:most]]
    except sqlite3.Error:
        return []


def _connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


def _by_name(db: sqlite3.Connection, words: list[list[str]], ending: str, most: int) -> list[int]:
    # Words hold only letters and digits, so none can end its quotes.
    either = (" OR ".join(f'"{spelling}"{ending}' for spelling in word) for word in words)
    wanted = " AND ".join(f"({each})" for each in either)
    query = "SELECT rowid FROM names WHERE names MATCH ? ORDER BY rowid LIMIT ?"
    return [row % 2**_ROW_BITS for (row,) in db.execute(query, (wanted, most))]


def _by_id(db: sqlite3.Connection, digits: str, most: int) -> list[int]:
    """The ID itself, then the longer ones that begin with it."""
    rows: list[int] = []
    for more in range(_LONGEST_ID - len(digits) + 1):
        low, high = int(digits) * 10**more, (int(digits) + 1) * 10**more
        query = "SELECT rowid FROM players WHERE id >= ? AND id < ? ORDER BY id LIMIT ?"
        rows += [row for (row,) in db.execute(query, (low, high, most - len(rows)))]
    return list(dict.fromkeys(rows))
