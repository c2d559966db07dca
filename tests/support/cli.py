"""Run a command in this process."""

import io
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple

from roundwise.cli.main import main


class Ran(NamedTuple):
    code: int
    out: str
    err: str


def run(*arguments, program=main):
    out, err, code = io.StringIO(), io.StringIO(), 0
    with redirect_stdout(out), redirect_stderr(err):
        try:
            program([str(each) for each in arguments])
        except SystemExit as stop:
            code = stop.code
    return Ran(code, out.getvalue(), err.getvalue())


def pairs_in(text):
    """The pairs of an engine's output, after checking its count."""
    count, *lines = text.splitlines()
    assert int(count) == len(lines)
    return [tuple(map(int, line.split())) for line in lines]
