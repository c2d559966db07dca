"""Everything that a program may rely on, one line each, and the record of it.

After adding to it, record it with: python -m tests.promises.surface
"""

from pathlib import Path

from tests.promises.keeping import broken
from tests.promises.recorders import (
    api_requests,
    api_schemas,
    command_line,
    engine,
    library,
    registries,
)
from tests.promises.recorders.outside import served_sample

HERE = Path(__file__).parent


def _names(spec):
    parts = {
        "python": library.names(),
        "roundwise": command_line.names(),
        "api": api_schemas.names(spec),
        "key": registries.names(),
    }
    return (f"{part}: {line}" for part, lines in parts.items() for line in lines)


def surface():
    """The lines that are true of the product, by the file that records them."""
    with served_sample() as site:
        spec = site.stranger.get("/api/v1/openapi.json").json()
        requests = set(api_requests.lines(site, spec))
    parts = {
        "surface.txt": _names(spec),
        "recorded/api-schemas.txt": api_schemas.lines(spec),
        "recorded/api-requests.txt": requests,
        "recorded/command-line.txt": command_line.lines(),
        "recorded/engine.txt": engine.lines(),
        "recorded/library.txt": library.lines(),
        "recorded/options.txt": registries.options(),
    }
    return {file: set(lines) for file, lines in parts.items()}


def recorded(file):
    path = HERE / file
    return set(path.read_text("utf-8").splitlines()) if path.exists() else set()


def record():
    """Nothing is ever taken out of the record, and a break is not written into it."""
    now = surface()
    if lost := broken(set().union(*map(recorded, now)), set().union(*now.values())):
        raise SystemExit("\n".join(["These promises are broken:", *lost]))
    for file, lines in now.items():
        (HERE / file).write_text("\n".join(sorted(recorded(file) | lines)) + "\n", "utf-8")


if __name__ == "__main__":
    record()
