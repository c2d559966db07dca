from io import BytesIO

import pytest
from babel.messages.pofile import read_po, write_po

from roundwise.languages.extraction import extract, template_of

PYTHON = """
say("Draw", context="result")
say("Draw", context="lots")
say("Round {number} " "is paired.", number=3, id="round.paired")
say_count("One game of {name}", "{n} games of {name}", 2, name=listed(names))
say("50% of {total}", **values)
print(str(say("Done.")))
"""
TEMPLATE = """
{{ _("Hello %(name)s", name=name) }} {{ pgettext("result", "Draw") }}
<p data-text="{{ _('{n} left') }}">{{ ngettext("%(num)s bye", "%(num)s byes", 2) }}</p>
{% trans num=rounds %}One
  round{% pluralize %}{{ num }} rounds{% endtrans %}
"""


def extracted(folder, **files):
    for suffix, source in files.items():
        (folder / f"sample.{suffix}").write_text(source, "utf-8")
    return extract(folder)


def test_python_and_templates_go_into_one_gettext_template(tmp_path):
    marks, faults = extracted(tmp_path, py=PYTHON, html=TEMPLATE)
    file = BytesIO()
    write_po(file, template_of(marks))
    template = read_po(BytesIO(file.getvalue()))
    assert {(each.context, each.id) for each in template if each.id} == {
        ("result", "Draw"),
        ("lots", "Draw"),
        (None, "Round {number} is paired."),
        (None, ("One game of {name}", "{n} games of {name}")),
        (None, "50% of {total}"),
        (None, "Done."),
        (None, "Hello %(name)s"),
        (None, "{n} left"),
        (None, ("%(num)s bye", "%(num)s byes")),
        (None, ("One round", "%(num)s rounds")),
    }
    assert template["Round {number} is paired."].auto_comments == ["id: round.paired"]
    assert len(template.get("Draw", "result").locations) == 2
    assert faults == []


@pytest.mark.parametrize(
    ("suffix", "source", "cause"),
    [
        ("py", "say(wording)", "no string literal"),
        ("py", "say(f'{x} won')", "no string literal"),
        ("py", "say('Won', id=key)", "no string literal"),
        ("py", "say('Won', context=kind)", "no string literal"),
        ("py", "say_count('One', plural, 2)", "no string literal"),
        ("py", "say('Won', id='a'); say('Lost', id='a')", "this id has another wording"),
        ("py", "say('Won', id='a'); say('Won', id='b')", "this wording has another id"),
        ("py", "say_count('A', 'B', 1); say_count('A', 'C', 1)", "another plural"),
        ("py", "say('{name} won', who=name)", "{name} has no value"),
        ("py", "say('{n} won')", "{n} has no value"),
        ("py", "say_count('{a} won', '{n} won', 2, a=a)", "different placeholders"),
        ("py", "say('{a} won', a=str(say('White')))", "too early"),
        ("py", "say('{a} won', a=f'{x} {y}')", "too early"),
        ("py", "say('{a} won', a=name or ', '.join(names))", "too early"),
        ("py", "say('{a} points', a=show_points(score))", "too early"),
        ("py", "f'{say(\"Round\")} 3'", "glued"),
        ("py", "str(say('Round')) + ' 3'", "glued"),
        ("py", "' '.join(str(say('Round')) for _ in rounds)", "glued"),
        ("html", "{{ _(wording) }}", "no string literal"),
        ("html", "{{ pgettext(kind, 'Draw') }}", "no string literal"),
        ("html", "{{ _('%(name)s won') }}", "%(name)s has no value"),
        ("html", "{{ _('%(a)s won', a=names | join(', ')) }}", "too early"),
        ("html", "{{ ngettext('%(a)s won', '%(num)s won', 2, a=a) }}", "different placeholders"),
    ],
)
def test_a_sentence_that_breaks_a_rule_is_reported_with_its_place(tmp_path, suffix, source, cause):
    _, (fault,) = extracted(tmp_path, **{suffix: f"\n{source}"})
    assert str(fault).startswith(f"{tmp_path.name}/sample.{suffix}:2: ")
    assert cause in fault.cause
