"""Slow down whoever tries passwords or floods a public form."""

from math import ceil
from time import time

from roundwise.model.errors import RoundwiseError
from roundwise.model.text import say_count
from roundwise.service.events.installation import Installation
from roundwise.store.attempts import clear_attempts, count_attempt
from roundwise.store.tokens import digest


class TooMany(RoundwiseError):
    pass


def throttle(installation: Installation, key: str, most: int, seconds: int) -> None:
    """Count an attempt, and refuse it if ``key`` has made ``most`` within ``seconds``."""
    now = int(time())
    with installation.database.writing() as connection:
        count, until = count_attempt(connection, digest(key), now, seconds)
    if count > most:
        raise TooMany(
            say_count(
                "Too many attempts. Please try again in a minute.",
                "Too many attempts. Please try again in {n} minutes.",
                ceil((until - now) / 60),
            )
        )


def forgive(installation: Installation, key: str) -> None:
    with installation.database.writing() as connection:
        clear_attempts(connection, digest(key))
