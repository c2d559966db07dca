"""Set a document as a PDF with Typst, or as a page for the browser to print."""

import json
from base64 import b64encode
from functools import cache
from importlib.util import find_spec
from typing import Any

from jinja2 import Environment, StrictUndefined, Template

from roundwise.model.errors import Refused
from roundwise.model.text import say
from roundwise.reports.document import Block, Cards, Document, Paper, Slips, Table, template_source
from roundwise.reports.fonts import font_files
from roundwise.reports.layout import lay_out

MOST_CELLS = 100_000
"""Typst holds a whole document in memory, at about 10 kB for each cell of a table."""


def can_make_pdf() -> bool:
    """Typst has no wheel for some platforms, such as Windows on ARM."""
    return find_spec("typst") is not None


def suits_pdf(document: Document) -> bool:
    """If not, it is for the browser to print."""
    return can_make_pdf() and sum(map(_cells, document.blocks)) <= MOST_CELLS


def _cells(block: Block) -> int:
    """Or as many as would take the same memory."""
    match block:
        case Table():
            return len(block.rows) * len(block.columns)
        case Slips():
            return 20 * len(block.slips)
        case Cards():
            return 10 * len(block.cards)
    return 1


def to_pdf(document: Document, paper: Paper = Paper.A4) -> bytes:
    """The text goes in as JSON and never as Typst source, so a name cannot be markup."""
    if not can_make_pdf():
        raise Refused(say("This computer cannot make PDF files. Print from the browser instead."))
    import typst

    sources: Any = {
        "main.typ": (document.template or template_source("document.typ")).encode(),
        "parts.typ": template_source("parts.typ").encode(),
    }
    pdf: bytes = typst.compile(
        sources,
        font_paths=_fonts(),
        ignore_system_fonts=True,
        sys_inputs={"document": json.dumps(lay_out(document, paper))},
        pdf_tags=False,
    )
    return pdf


def to_html(document: Document, paper: Paper = Paper.A4) -> str:
    """A page that needs no other file. It is set in the computer's own fonts."""
    hint = say("To print this page, press Ctrl+P, or ⌘P on a Mac.")
    return _page().render(
        doc=lay_out(document, paper), style=template_source("document.css"), hint=hint
    )


@cache
def _fonts() -> Any:
    import typst

    folders = [str(path.parent) for path in font_files()]
    return typst.Fonts(include_system_fonts=False, include_embedded_fonts=False, font_paths=folders)


@cache
def _page() -> Template:
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters["pt"] = lambda length: f"{length:.2f}pt"
    environment.filters["svg_address"] = lambda svg: (
        f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
    )
    return environment.from_string(template_source("document.html"))
