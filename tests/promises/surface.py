"""Everything that a program may rely on, one line each.

After adding to it, record it with: python -m tests.promises.surface
"""

import inspect
from dataclasses import fields, is_dataclass
from importlib import import_module
from pathlib import Path

import roundwise
from roundwise.cli.main import COMMANDS
from roundwise.formats.registry import WRITERS
from roundwise.model.options import describe_options
from roundwise.pairing.registry import SYSTEMS, system_for
from roundwise.reports.registry import PRINTABLES
from roundwise.sports.policies import option_kinds
from roundwise.sports.presets import PRESETS
from roundwise.standings.registry import FAMILIES
from roundwise.web.api.description import describe

RECORDED = Path(__file__).with_name("surface.txt")


def _arguments(name, function):
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        where = "keyword" if each.kind is each.KEYWORD_ONLY else f"position {place}"
        yield f"{name}({each.name}) {where}"
        if each.default is not each.empty:
            yield f"{name}({each.name}) defaults to {each.default!r}"


def library():
    for name in roundwise.__all__:
        value = getattr(roundwise, name)
        yield name
        if inspect.isfunction(value):
            yield from _arguments(name, value)
        elif inspect.isclass(value) and issubclass(value, Exception):
            bases = (base.__name__ for base in value.__mro__[1:])
            yield from (f"{name} is a {base}" for base in bases if base in roundwise.__all__)
        elif inspect.isclass(value):
            own = [each.name for each in fields(value)] if is_dataclass(value) else []
            for member in (each for each in [*own, *vars(value)] if not each.startswith("_")):
                yield f"{name}.{member}"
                if inspect.isfunction(vars(value).get(member)):
                    yield from _arguments(f"{name}.{member}", vars(value)[member])


def command_line():
    for name, place in COMMANDS.items():
        yield name
        for flags, settings in import_module(f"roundwise.cli.{place.split(':')[0]}").ARGUMENTS:
            for flag in flags:
                yield f"{name} {flag}"
                yield from (f"{name} {flag} {choice}" for choice in settings.get("choices", ()))


def api():
    spec = describe()
    for path, operations in spec["paths"].items():
        for method, operation in operations.items():
            route = f"{method.upper()} {path}"
            yield route
            queries = (each for each in operation.get("parameters", ()) if each["in"] == "query")
            yield from (f"{route}?{each['name']}" for each in queries)
    for name, schema in spec["components"]["schemas"].items():
        for member in (*schema.get("properties", ()), *schema.get("enum", ())):
            yield f"{name}.{member}"
        if name.startswith("In."):
            # One line for all, since a further required field breaks a caller too.
            yield f"{name} requires {' '.join(schema.get('required', ['nothing']))}"


def keys():
    listed = {"system": SYSTEMS, "preset": PRESETS, "format": WRITERS, "document": PRINTABLES}
    yield from (f"{kind} {key}" for kind, registry in listed.items() for key in registry)
    yield from (f"tie-break {code}" for family in FAMILIES for code in family.names.split())
    kinds = [kind for key in SYSTEMS for kind in system_for(key).options]
    kinds += [kind for preset in PRESETS.values() for kind in option_kinds(preset.settings.sport)]
    for kind in kinds:
        for name, option in describe_options(kind).items():
            # An option that is not stored takes its default, so the default is stored too.
            yield f"option {kind.__name__}.{name} defaults to {option.default}"


def surface():
    parts = {"python": library(), "roundwise": command_line(), "api": api(), "key": keys()}
    return sorted({f"{part}: {line}" for part, lines in parts.items() for line in lines})


if __name__ == "__main__":
    # Nothing is ever taken out of the record by this command.
    kept = RECORDED.read_text("utf-8").splitlines() if RECORDED.exists() else []
    RECORDED.write_text("\n".join(sorted({*kept, *surface()})) + "\n", "utf-8")
