"""Every command that can be sent from outside, by the name that the API gives it."""

import re
from functools import cache
from importlib import import_module
from pkgutil import walk_packages

import roundwise.journal
from roundwise.journal.changes import Together
from roundwise.journal.command import Command
from roundwise.journal.settings.setup import CreateEvent


@cache
def commands() -> dict[str, type[Command]]:
    """``PairRound`` is ``pair-round``. Names and fields are public, so they stay for good."""
    found = {}
    for info in walk_packages(roundwise.journal.__path__, "roundwise.journal."):
        module = import_module(info.name)
        for name, value in vars(module).items():
            own = isinstance(value, type) and value.__module__ == module.__name__
            if own and issubclass(value, Command) and _is_public(value):
                found[re.sub(r"(?<!^)(?=[A-Z])", "-", name).lower()] = value
    return dict(sorted(found.items()))


def _is_public(kind: type[Command]) -> bool:
    hidden = kind in (Together, CreateEvent) or kind.__name__.startswith("_")
    return not (hidden or kind.__abstractmethods__)
