"""The ``roundwise`` command."""

import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

from roundwise import __version__
from roundwise.cli.console import BAD_INPUT, FOUND_FAULT, run, warn
from roundwise.model.errors import RoundwiseError

COMMANDS = {
    "serve": "serve:serve",
    "demo": "serve:demo",
    "pair": "pair:pair",
    "check": "check:check",
    "explain": "explain:explain",
    "standings": "standings:standings",
    "players": "players:players",
    "convert": "convert:convert",
    "generate": "generate:generate",
}
"""``module:name`` of a Typer command function, or of a ``Typer`` that groups several."""


def main(arguments: Sequence[str] | None = None) -> None:
    given = list(sys.argv[1:] if arguments is None else arguments)
    run(lambda: _dispatch(given))


def _dispatch(arguments: list[str]) -> None:
    app = typer.Typer(
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_roundwise)
    asked = [name for name in arguments[:1] if name in COMMANDS]
    for name in asked or COMMANDS:
        module, attribute = COMMANDS[name].split(":")
        command = getattr(import_module(f"roundwise.cli.{module}"), attribute)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    try:
        app(arguments, prog_name="roundwise")
    except RoundwiseError as error:
        from roundwise.pairing.system import NoLegalPairing

        warn(error)
        if not isinstance(error, NoLegalPairing):
            sys.exit(BAD_INPUT)
        for obstacle in error.obstacles:
            warn(obstacle)
        sys.exit(FOUND_FAULT)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"roundwise {__version__}")
        raise typer.Exit


def _roundwise(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Run tournaments: chess, Go and other sports. Start with `roundwise serve`."""
