"""Lists drawn from the standings: part of the field, and clubs by their best players."""

import re
from collections.abc import Container, Iterable
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby

from roundwise.model.category import label_key
from roundwise.model.contest import Contest
from roundwise.model.people import EntrantId
from roundwise.standings.table import Row, Standings


def among(rows: Iterable[Row], entrants: Container[EntrantId]) -> list[Row]:
    """The rows of these entrants in the same order, with places counted among them alone."""
    found: list[Row] = []
    chosen = (row for row in rows if row.entrant in entrants)
    for overall, group in groupby(chosen, key=lambda row: row.place):
        level, place = list(group), len(found) + 1
        if overall is not None:
            level = [row._replace(place=place, shared=len(level) > 1) for row in level]
        found += level
    return found


def clubs_of(contest: Contest) -> list[str]:
    people = (each for entrant in contest.entrants for each in contest.members(entrant.id))
    return _spelt_once({each.club for each in people})


def labels_of(contest: Contest) -> list[str]:
    people = (each for entrant in contest.entrants for each in contest.members(entrant.id))
    return _spelt_once({label for each in people for label in each.categories})


def _spelt_once(names: set[str]) -> list[str]:
    """In order, with "Grade 9" before "Grade 10"."""
    by_key = {label_key(name): name for name in sorted(names, reverse=True) if name}
    padded = {key: re.sub(r"\d+", lambda digits: digits[0].zfill(9), key) for key in by_key}
    return [by_key[key] for key in sorted(by_key, key=padded.__getitem__)]


@dataclass(frozen=True, slots=True)
class ClubScore:
    place: int
    club: str
    score: Fraction
    counted: tuple[Row, ...]
    """Best first. A small club has fewer than were asked for."""


def club_scores(contest: Contest, table: Standings, best: int) -> list[ClubScore]:
    """Add up the scores of each club's ``best`` highest-placed players.

    Level clubs are parted by the place of their first player, then of their second, and so on.
    """
    names: dict[str, str] = {}
    squads: dict[str, list[Row]] = {}
    for row in table.rows:
        clubs = {label_key(member.club): member.club for member in contest.members(row.entrant)}
        if row.place is not None and len(clubs) == 1 and "" not in clubs:
            [(key, name)] = clubs.items()
            names.setdefault(key, name)
            squads.setdefault(key, []).append(row)

    def score(key: str) -> Fraction:
        return Fraction(sum(row.values[0] or 0 for row in squads[key][:best]))

    def merit(key: str) -> tuple[Fraction, list[int]]:
        nobody = len(table.rows) + 1
        return -score(key), [*(row.place or nobody for row in squads[key][:best]), nobody]

    found: list[ClubScore] = []
    for _, level in groupby(sorted(squads, key=merit), key=merit):
        place = len(found) + 1
        found += [ClubScore(place, names[k], score(k), tuple(squads[k][:best])) for k in level]
    return found
