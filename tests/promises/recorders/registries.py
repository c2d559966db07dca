"""The keys of systems, presets, formats, documents and tie-breaks, and the options of each.

Nothing outside lists these whole, so this recorder alone imports private modules.
"""

from dataclasses import fields, is_dataclass
from enum import Enum
from importlib import import_module
from pkgutil import walk_packages

import roundwise
from roundwise.formats.registry import WRITERS
from roundwise.model.options import describe_options
from roundwise.pairing.registry import SYSTEMS, system_for
from roundwise.reports.registry import PRINTABLES
from roundwise.sports.policies import option_kinds
from roundwise.sports.presets import PRESETS
from roundwise.standings.registry import FAMILIES


def names():
    listed = {"system": SYSTEMS, "preset": PRESETS, "format": WRITERS, "document": PRINTABLES}
    yield from (f"{kind} {key}" for kind, registry in listed.items() for key in registry)
    yield from (f"tie-break {code}" for family in FAMILIES for code in family.names.split())


def options():
    owners = {f"system {key}": system_for(key).options for key in SYSTEMS}
    owners |= {f"sport of {key}": option_kinds(x.settings.sport) for key, x in PRESETS.items()}
    owners["stored"] = set(every_kind_of_options())
    for owner, kinds in owners.items():
        for kind in kinds:
            for name, option in describe_options(kind).items():
                yield from option_lines(f"{owner} option {name}", option)


def every_kind_of_options():
    """Some belong to no system or sport, such as those of a ranking or of qualifying."""
    for module in walk_packages(roundwise.__path__, "roundwise."):
        if not module.name.startswith(("roundwise.__main__", "roundwise.store", "roundwise.web")):
            for value in vars(import_module(module.name)).values():
                declared = fields(value) if isinstance(value, type) and is_dataclass(value) else ()
                if any("option" in each.metadata for each in declared):
                    yield value


def option_lines(name, option):
    # An option that is not stored takes its default, so the default is stored too.
    yield f"{name} defaults to {option.default}"
    if option.choices:
        yield from (f"{name} may be {choice!r}" for choice in option.choices)
    elif isinstance(option.default, Enum):
        yield from (f"{name} may be {choice.value!r}" for choice in type(option.default))
    else:
        yield f"{name} may be any {type(option.default).__name__}"
        if not isinstance(option.default, bool | str):
            yield "{} ranges from {} to {}".format(name, *option.between or ("-inf", "inf"))
