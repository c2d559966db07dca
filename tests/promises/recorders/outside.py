"""The product as its users meet it: two programs, a server, and the JSON that they give."""

import gzip
import io
import sys
import tomllib
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from pkgutil import resolve_name
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from unittest.mock import patch

import httpx

import roundwise
from tests.support.server import Server

SAMPLES = Path(__file__).parents[1] / "samples"
PASSWORD = "sample password"


def run(program, *arguments, typed=""):
    """Call what the package installs under that name. Gives the exit code and the output."""
    project = Path(roundwise.__file__).parents[2] / "pyproject.toml"
    main = resolve_name(tomllib.loads(project.read_text("utf-8"))["project"]["scripts"][program])
    out, code = io.StringIO(), 0
    with (
        patch.multiple(sys, argv=[program, *map(str, arguments)], stdin=io.StringIO(typed)),
        redirect_stdout(out),
        redirect_stderr(io.StringIO()),
    ):
        try:
            main()
        except SystemExit as stop:
            code = stop.code or 0
    return code, out.getvalue()


def unpack_store(name, folder):
    packed = (SAMPLES / f"{name}.sqlite.gz").read_bytes()
    store = Path(folder) / "roundwise.sqlite"
    store.write_bytes(gzip.decompress(packed))
    return store


@contextmanager
def served_sample():
    """A server on format 1's store, with a client for its owner, another account and a stranger."""
    with ExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
        store = unpack_store("format-1", folder)
        run("roundwise", "account", "add", "bo", "--data", folder, typed=PASSWORD)
        server = Server(folder)
        stack.callback(server.kill)

        def client(account=None):
            options = {"headers": {"Origin": server.url}, "timeout": 120, "trust_env": False}
            made = stack.enter_context(httpx.Client(base_url=server.url, **options))
            if account:
                made.post("/login", data={"name": account, "password": PASSWORD})
            return made

        yield SimpleNamespace(
            store=store, owner=client("ana"), other=client("bo"), stranger=client()
        )


def leaves(value, path=""):
    """Each plain value in parsed JSON with its path, in which the items of a list share ``[]``."""
    if isinstance(value, dict):
        for key, member in value.items():
            yield from leaves(member, f"{path}.{key}")
    elif isinstance(value, list):
        for member in value:
            yield from leaves(member, f"{path}[]")
    else:
        yield path, value


def shape(value):
    """The keys of parsed JSON, and the kinds of value that were seen under them."""
    kinds = {str: "string", bool: "boolean", int: "number", float: "number", type(None): "null"}
    return {f"{path} can be {kinds[type(leaf)]}" for path, leaf in leaves(value)}


def small_event(path, players, rounds, played=0, preset="chess-club"):
    """Save an event in which the lower starting number has won every game."""
    event = roundwise.create("Sample", preset, rounds=rounds, seed=1)
    for number in range(players):
        if "team" in preset:
            event.add_team(f"Team {number}", [(f"Player {number}{x}", 1800) for x in "abcd"])
        else:
            rank = f"{1 + 3 * number}k" if preset.startswith("go") else ""
            event.add_player(f"Player {number}", 2000 - 100 * number, rank=rank, club="Club")
    for _ in range(played):
        for match in event.pair(confirmed=True).matches:
            for game in range(1, len(match.results) + 1):
                won = match.first.number < match.second.number
                event.record(match, "1-0" if won else "0-1", game=game)
    event.save(path)
    return event
