"""What the import contracts cannot see: attributes, and which modules have routes."""

import ast
import re

from roundwise.web.app import page_modules
from roundwise.web.frame.rendering import WEB


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom):
            yield from (node.module, *(f"{node.module}.{each.name}" for each in node.names))
        elif isinstance(node, ast.Import):
            yield from (each.name for each in node.names)


def test_only_the_start_up_names_the_database():
    sources = (path for path in WEB.rglob("*") if path.suffix in (".py", ".html"))
    naming = [path for path in sources if re.search(r"\.database\b", path.read_text("utf-8"))]
    assert naming == [WEB / "server" / "start.py"]


def test_neither_a_page_nor_the_api_imports_a_page_with_routes():
    with_routes = {each.__name__ for each in page_modules() if hasattr(each, "router")}
    assert "roundwise.web.players.players" in with_routes
    found = {
        path.relative_to(WEB).as_posix(): with_routes.intersection(imported_by(path))
        for path in WEB.rglob("*.py")
    }
    assert {path: pages for path, pages in found.items() if pages} == {}
