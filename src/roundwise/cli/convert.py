"""``roundwise convert``"""

from pathlib import Path
from typing import Annotated

import typer

from roundwise.cli import options
from roundwise.cli.files import chosen_contest, load, report, write_bytes
from roundwise.formats.registry import writer_for
from roundwise.model.contest import contest_of


def convert(
    source: Annotated[Path, typer.Argument(metavar="IN", help="An event file.")],
    target: Annotated[Path, typer.Argument(metavar="OUT", help="The file to write.")],
    to: Annotated[
        str | None,
        typer.Option(metavar="FORMAT", help="The format, such as trf16, whatever the extension."),
    ] = None,
    section: options.SectionName = None,
    encoding: options.Encoding = None,
) -> None:
    """Write an event in the format of OUT's extension, saying what that cannot hold."""
    writer = writer_for(to or target.suffix)
    event = load(source, encoding).event
    contest = contest_of(event) if writer.whole_event else chosen_contest(event, section)
    written = writer.write(contest)
    write_bytes(target, written.data)
    report(target, written.remarks)
