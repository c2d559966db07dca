"""Find the sentences that Python source and Jinja templates mark, and those marked wrongly."""

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, nodes

from roundwise.languages.wordings import placeholders


class Mark(NamedTuple):
    file: str
    line: int
    one: str
    many: str = ""
    context: str = ""
    id: str = ""


class Fault(NamedTuple):
    file: str
    line: int
    cause: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.cause}"


_FORMS = {"say": 1, "say_count": 2}
_SENTENCES = {*_FORMS, "listed", "joined", "verbatim"}
_FLATTENERS = {"join", "format", "strftime", "show_points"}
_GETTEXT = {
    "_": ("one",),
    "gettext": ("one",),
    "ngettext": ("one", "many"),
    "pgettext": ("context", "one"),
    "npgettext": ("context", "one", "many"),
}
_NO_LITERAL = "a wording, an id or a context is no string literal"

_jinja = Environment(extensions=["jinja2.ext.i18n"], trim_blocks=True, lstrip_blocks=True)
_jinja.policies["ext.i18n.trimmed"] = True
_jinja.install_null_translations(newstyle=True)  # type: ignore[attr-defined]


def marks_below(folder: Path) -> Iterator[Mark | Fault]:
    for path in sorted(folder.rglob("*")):
        if read := {".py": in_python, ".html": in_template}.get(path.suffix):
            yield from read(path.read_text("utf-8"), path.relative_to(folder.parent).as_posix())


def in_python(source: str, file: str) -> Iterator[Mark | Fault]:
    if not any(f"{name}(" in source for name in _SENTENCES):
        return
    for node in ast.walk(ast.parse(source, file)):
        if isinstance(node, ast.Call) and _called(node) in _FORMS:
            yield from _said(node, file)
        if isinstance(node, ast.Call | ast.FormattedValue | ast.BinOp) and _glues(node):
            yield Fault(file, node.lineno, "a sentence is glued to something as a string")


def _said(call: ast.Call, file: str) -> Iterator[Mark | Fault]:
    forms = _FORMS[_called(call)]
    values = {each.arg: each.value for each in call.keywords}
    names = {key: values.pop(key) for key in ("context", "id") if key in values}
    parts = dict(zip(("one", "many"), call.args[:forms], strict=False)) | names
    literals = {
        key: part.value
        for key, part in parts.items()
        if isinstance(part, ast.Constant) and isinstance(part.value, str)
    }
    if len(literals) < forms + len(names):
        yield Fault(file, call.lineno, _NO_LITERAL)
        return
    mark = Mark(file, call.lineno, **literals)
    yield mark
    yield from _unfilled(mark, None if None in values else {f"{{{key}}}" for key in values}, "{n}")
    for key, value in values.items():
        if _is_flat(value):
            yield Fault(file, value.lineno, f"the value “{key}” is made a string too early")


def _called(node: ast.AST) -> str:
    match node:
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)):
            return name
    return ""


def _is_flat(value: ast.expr) -> bool:
    match value:
        case ast.IfExp():
            return _is_flat(value.body) or _is_flat(value.orelse)
        case ast.BoolOp():
            return any(map(_is_flat, value.values))
    return isinstance(value, ast.JoinedStr) or _called(value) in _FLATTENERS or _is_str(value)


def _is_str(node: ast.AST) -> bool:
    """``str(say(...))``. On its own it is how a sentence leaves at the edge."""
    return isinstance(node, ast.Call) and _called(node) == "str" and _any_sentence(*node.args)


def _any_sentence(*parts: ast.AST) -> bool:
    return any(_called(part) in _SENTENCES or _is_str(part) for part in parts)


def _glues(node: ast.Call | ast.FormattedValue | ast.BinOp) -> bool:
    match node:
        case ast.FormattedValue():
            return _any_sentence(node.value)
        case ast.BinOp():
            return _any_sentence(node.left, node.right)
        case ast.Call(args=[ast.List(elts=items) | ast.Tuple(elts=items)]):
            return _called(node) == "join" and _any_sentence(*items)
        case ast.Call(args=[ast.GeneratorExp(elt=item) | ast.ListComp(elt=item)]):
            return _called(node) == "join" and _any_sentence(item)
    return False


def in_template(source: str, file: str) -> Iterator[Mark | Fault]:
    """Jinja's parser turns a ``trans`` block into one of these calls."""
    for call in _jinja.parse(source, file).find_all(nodes.Call):
        if not (isinstance(call.node, nodes.Name) and call.node.name in _GETTEXT):
            continue
        keys, line = _GETTEXT[call.node.name], call.lineno or call.node.lineno or 1
        literals = {
            key: part.value
            for key, part in zip(keys, call.args, strict=False)
            if isinstance(part, nodes.Const) and isinstance(part.value, str)
        }
        if len(literals) < len(keys):
            yield Fault(file, line, _NO_LITERAL)
            continue
        mark = Mark(file, line, **literals)
        yield mark
        given = {f"%({each.key})s" for each in call.kwargs}
        yield from _unfilled(mark, None if call.dyn_kwargs else given, "%(num)s")
        for each in call.kwargs:
            if isinstance(each.value, nodes.Filter) and each.value.name == "join":
                yield Fault(file, line, f"the value “{each.key}” is made a string too early")


def _unfilled(mark: Mark, given: set[str] | None, count: str) -> Iterator[Fault]:
    """``given`` is None where the values are only known when the program runs."""
    one, many = (placeholders(x) - {count if mark.many else ""} for x in (mark.one, mark.many))
    if mark.many and one != many:
        yield Fault(mark.file, mark.line, "singular and plural have different placeholders")
    for name in sorted((one | many) - given if given is not None else ()):
        # A script fills in the {placeholders} of a sentence that a template hands to it.
        if name[0] == count[0]:
            yield Fault(mark.file, mark.line, f"{name} has no value")
