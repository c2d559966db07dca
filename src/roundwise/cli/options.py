"""The arguments that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer


class Format(StrEnum):
    TABLE = "table"
    CSV = "csv"
    JSON = "json"


EventFile = Annotated[Path, typer.Argument(metavar="FILE", help="An event file.")]
TableFormat = Annotated[Format, typer.Option("--format", help="How to print the table.")]
Encoding = Annotated[
    str | None,
    typer.Option("--encoding", metavar="NAME", help="The file's encoding, if the guess is wrong."),
]
SectionName = Annotated[
    str | None,
    typer.Option("--section", metavar="NAME", help="Which section, if the file has several."),
]
SystemKey = Annotated[
    str | None,
    typer.Option("--system", metavar="S", help="The pairing system, instead of the file's own."),
]
SeparateTopGroup = Annotated[
    bool,
    typer.Option("--separate-top-group", help="McMahon: keep club-mates apart at the top too."),
]
