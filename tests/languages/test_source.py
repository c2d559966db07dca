"""What can be told of the sentences without running anything."""

import re
from pathlib import Path

import pytest

from roundwise.languages.extraction import SOURCE, extract, retired_marks
from roundwise.model.text import Text
from roundwise.web.frame.rendering import templates
from tests.support.language.reading import Reading
from tests.support.language.unmarked import english_in

_SCRIPT = re.compile(
    r"""//[^\n]*|/\*.*?\*/|"((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'|`([^`]*)`""", re.S
)
_PROSE = re.compile(r"^[A-Z][a-z]+[.…!:]?$|\b[A-Z][a-z]+ [a-z]|[a-z]{2} [a-z]+[.…!?](\s|$)")
_SHOWING = re.compile(
    r"""(?:textContent|innerText|title|placeholder|ariaLabel) = ["'`]([^"'`]*)"""
    r"""|(?:alert|confirm|setCustomValidity)\(["'`]([^"'`]*)"""
)
_OF_THE_BROWSER = re.compile(
    r"Date|Enter|Escape|Tab|Backspace|Delete|Home|End|Accept|Shift|Control"
)


def in_template(source):
    """Outside Jinja's own tags and ``trans`` blocks, also in branches that no test takes."""
    source = re.sub(r"\{%-? trans\b.*?endtrans -?%\}", "", source, flags=re.S)
    source = re.sub(r"\{% block (width|body_attributes) %\}.*?endblock %\}", "", source)
    tokens = templates.lex(source)
    html = "".join(x if kind == "data" else " " * kind.endswith("_end") for _, kind, x in tokens)
    # A macro or a block can hold an attribute without its tag.
    return [x for x in Reading(html).texts if english_in(x) and not x.startswith("data-")]


def in_script(source):
    """Selectors and keys are strings too, so this goes by a string's look and by its use."""
    source = re.sub(r"new Error\(.*", "", source)  # For the console.
    strings = (re.sub(r"\$\{[^}]*\}", "0", "".join(each)) for each in _SCRIPT.findall(source))
    shown = (re.sub(r"\$\{.*", "", "".join(each)) for each in _SHOWING.findall(source))
    prose = (x for x in strings if _PROSE.search(x) and not _OF_THE_BROWSER.fullmatch(x))
    return sorted({*prose, *filter(english_in, shown)})


def in_typst(source):
    """Strings, and content in brackets up to its first piece of code."""
    source = re.sub(r'//[^\n]*|"Noto [^"]*"', "", source)
    strings = filter(_PROSE.search, re.findall(r'"([^"\n]*)"', source))
    return [*strings, *filter(english_in, re.findall(r"\[([^\[\]#]*)", source))]


@pytest.fixture(scope="module")
def extracted():
    return extract()


def test_every_wording_that_a_release_stored_is_still_offered_to_translators(extracted):
    """Each line is a wording's digest and its beginning. Never remove one: retire the wording."""
    lines = Path(__file__).with_name("stored_wordings.txt").read_text("utf-8").splitlines()
    marks = [*extracted[0], *retired_marks()]
    offered = {Text(form, context=x.context).id for x in marks for form in (x.one, x.many)}
    assert [line for line in lines if line.split()[0] not in offered] == []


def test_no_sentence_breaks_a_rule(extracted):
    marks, faults = extracted
    assert not faults, "\n".join(map(str, faults))
    assert {each.file.rpartition(".")[2] for each in marks} == {"py", "html"}


@pytest.mark.parametrize(
    ("pattern", "english"), [("*.html", in_template), ("*.js", in_script), ("*.typ", in_typst)]
)
def test_no_file_has_english_of_its_own(pattern, english):
    files = {path.relative_to(SOURCE): path.read_text("utf-8") for path in SOURCE.rglob(pattern)}
    found = [f"{name}: {text}" for name, source in files.items() for text in english(source)]
    assert files
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("english", "source"),
    [
        (in_template, "{% if never %}<b>{{ n }} left</b>{% endif %}"),
        (in_template, '<a title="Open {{ name }}">{{ _("Open") }}</a>'),
        (in_script, 'show("Not saved yet"); // A comment is fine.'),
        (in_script, "cell.textContent = `round ${n}`;"),
        (in_typst, "#text(size: 9pt)[Signature]"),
        (in_typst, '#let label = "Table"'),
    ],
)
def test_planted_english_is_found(english, source):
    assert len(english(source)) == 1
