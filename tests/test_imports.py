"""The layers are checked by ``lint-imports``. Within a layer, modules must not import in a ring."""

import ast
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import roundwise

TOLERATED = {
    # pydantic asks the class for its schema, which only whoever stores events needs.
    ("roundwise.model.text.sentences", "roundwise.model.text.stored"),
}


def imports_of(source, modules):
    """An import inside a function, or for type checkers alone, counts too."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            named = (f"{node.module}.{each.name}" for each in node.names)
            yield from (each if each in modules else node.module for each in named)


def circle(sources):
    imports = {
        module: [each for each in imports_of(source, sources) if (module, each) not in TOLERATED]
        for module, source in sources.items()
    }
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        return error.args[1][::-1]
    return []


def test_a_circle_is_found_however_it_is_written():
    sources = {"p.a": "from p import b", "p.b": "def f(): from p.c import x", "p.c": "import p.a"}
    assert set(circle(sources)) == set(sources)
    assert circle(sources | {"p.c": "import os"}) == []


def test_no_module_imports_itself_by_way_of_others():
    package = Path(roundwise.__file__).parent
    sources = {}
    for path in package.rglob("*.py"):
        module = ".".join(path.relative_to(package.parent).with_suffix("").parts)
        sources[module.removesuffix(".__init__")] = path.read_text("utf-8")
    del sources["roundwise"]  # It only names the public API, and loads it when it is asked for.
    assert circle(sources) == []
