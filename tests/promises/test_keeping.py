"""The record notices each kind of break, and lets each kind of addition through."""

from argparse import ArgumentParser
from dataclasses import make_dataclass, replace
from fractions import Fraction
from typing import Literal

import httpx
import pytest

from roundwise.model.options import describe_options
from roundwise.pairing.registry import system_for
from tests.promises.keeping import broken
from tests.promises.recorders import api_schemas, command_line, engine, library, registries
from tests.promises.recorders.api_requests import Visit
from tests.promises.surface import recorded

TEXT, WHOLE = {"type": "string"}, {"type": "integer"}


def breaks(lines, before, after):
    return bool(broken(set(lines(before)), set(lines(after))))


def test_the_description_is_read_down_to_the_last_field():
    lines = recorded("recorded/api-schemas.txt")
    assert {
        "PUT /events/{event}/matches/{match}/result body.game defaults to 0",
        "PUT /events/{event}/hall-clocks/{group} body requires round",
        "POST /events/{event}/commands/add-players body.entries[].person.rating may be null",
        "GET /events/{event}/groups/{group}/standings answer.rows[].place is integer or null",
    } <= lines


def described(part):
    """The lines of a route whose body, or whose answer, has these fields."""

    def lines(fields):
        required = [name for name, schema in fields.items() if "default" not in schema]
        thing = {"type": "object", "properties": fields, "required": required}
        content = {"content": {"application/json": {"schema": {"$ref": "#/Thing"}}}}
        operation = {"operationId": "put", "responses": {"200": {}}}
        if part == "answer":
            operation["responses"]["200"] = content
        else:
            operation["requestBody"] = content
        paths = {"/thing": {"put": operation}}
        return api_schemas.lines({"paths": paths, "components": {"schemas": {"Thing": thing}}})

    return lines


FIELDS = {
    "name": TEXT,
    "rating": {"anyOf": [WHOLE, {"type": "null"}], "default": None},
    "bye": TEXT | {"enum": ["half", "zero"]},
    "rounds": {"type": "array", "items": WHOLE},
}


@pytest.mark.parametrize(
    ("change", "body", "answer"),
    [
        pytest.param({"club": TEXT | {"default": ""}}, False, False, id="an optional field"),
        pytest.param({"club": TEXT}, True, False, id="a required field"),
        pytest.param({"name": TEXT | {"default": ""}}, False, True, id="no longer required"),
        pytest.param({"name": WHOLE}, True, True, id="another type"),
        pytest.param({"name": {"anyOf": [TEXT, WHOLE]}}, False, True, id="a wider type"),
        pytest.param({"rating": WHOLE | {"default": None}}, True, True, id="a narrower type"),
        pytest.param({"name": TEXT | {"maxLength": 9}}, True, True, id="a limit"),
        pytest.param({"rating": FIELDS["rating"] | {"default": 0}}, True, False, id="a default"),
        pytest.param({"bye": TEXT | {"enum": ["half", "zero", "full"]}}, False, False, id="more"),
        pytest.param({"bye": TEXT | {"enum": ["half"]}}, True, True, id="fewer choices"),
        pytest.param({"rounds": {"type": "array", "items": TEXT}}, True, True, id="other items"),
    ],
)
def test_a_changed_field_of_the_api(change, body, answer):
    assert breaks(described("body"), FIELDS, FIELDS | change) is body
    assert breaks(described("answer"), FIELDS, FIELDS | change) is answer


def test_a_default_given_to_a_parameter_that_had_none():
    def lines(schema):
        parameter = {"name": "after_round", "required": False, "schema": schema}
        operation = {"operationId": "get", "parameters": [parameter], "responses": {}}
        paths = {"/thing": {"get": operation}}
        return api_schemas.lines({"paths": paths, "components": {"schemas": {}}})

    assert breaks(lines, WHOLE, WHOLE | {"default": 1})


@pytest.mark.parametrize(
    ("status", "problem", "expected"),
    [
        (409, {"error": "No.", "warnings": ["Why"], "hint": "More"}, False),
        (422, {"error": "No.", "warnings": ["Why"]}, True),
        (409, {"error": "No.", "warnings": []}, True),
    ],
)
def test_a_changed_refusal(status, problem, expected):
    def lines(answer):
        transport = httpx.MockTransport(lambda request: answer)
        visit = Visit(httpx.Client(transport=transport, base_url="http://localhost"))
        visit.refused("DELETE /events/{event}", "needs confirming")
        return visit.lines

    before = httpx.Response(409, json={"error": "No.", "warnings": ["Why"]})
    assert set(lines(before)) <= recorded("recorded/api-requests.txt")
    assert breaks(lines, before, httpx.Response(status, json=problem)) is expected


def up_to(highest):
    return lambda text: [*range(1, highest + 1)].index(int(text))


FLAGS = {"--format": {"choices": ["table", "csv"], "default": "table"}, "-n": {"type": up_to(9)}}


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"--new": {}}, False),
        ({"--new": {"required": True}}, True),
        ({"--format": {"choices": ["table", "csv", "json"], "default": "table"}}, False),
        ({"--format": {"choices": ["table"], "default": "table"}}, True),
        ({"--format": {"choices": ["table", "csv"], "default": "csv"}}, True),
        ({"-n": {"type": up_to(10)}}, False),
        ({"-n": {"type": up_to(8)}}, True),
        ({"-n": {"action": "store_true"}}, True),
    ],
)
def test_a_changed_flag(change, expected):
    def lines(flags):
        actions = [ArgumentParser().add_argument(flag, **how) for flag, how in flags.items()]
        return command_line.argument_lines("pair", actions)

    assert breaks(lines, FLAGS, FLAGS | change) is expected


def tampered(monkeypatch, recorder, old, new):
    """Have the program print one thing for another, or exit with one code for another."""
    run = recorder.run

    def instead(*arguments, **typed):
        code, out = run(*arguments, **typed)
        if isinstance(old, int):
            return new if code == old else code, out
        return code, out.replace(old, new)

    monkeypatch.setattr(recorder, "run", instead)


@pytest.mark.parametrize(
    ("call", "old", "new", "expected"),
    [
        ("pair open.trf --format json", '"white"', '"first"', True),
        ("pair open.trf --format json", '"round": 3', '"round": "3"', True),
        ("pair open.trf --format json", '"round"', '"new": 1, "round"', False),
        ("pair open.trf --format pairs", " 0\n", "\n", True),
        ("ratings open.trf --format csv", "no,name", "name,no", True),
        ("ratings open.trf --format csv", "after", "after,new", False),
        ("pair dead-end.trf", 1, 2, True),
    ],
)
def test_changed_output(call, old, new, expected, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    command_line.write_inputs()
    tampered(monkeypatch, command_line, old, new)
    then = {x for x in recorded("recorded/command-line.txt") if x.startswith(f"`{call}`")}
    assert bool(broken(then, set(command_line.run_lines(call)))) is expected


@pytest.mark.parametrize(("old", "new"), [(5, 3), ("Round #", "Round ")])
def test_a_changed_engine(old, new, monkeypatch):
    tampered(monkeypatch, engine, old, new)
    assert broken(recorded("recorded/engine.txt"), set(engine.lines()))


def test_a_changed_function_or_value_of_the_library():
    def then(kind: Literal["half", "zero"], number: int | None = None) -> str: ...
    def more(kind: Literal["half", "zero", "full"] = "half", number: int | None = None) -> str: ...
    def narrower(kind: Literal["half", "zero"], number: int = 0) -> str: ...
    def demanding(kind: Literal["half", "zero"], number: int | None) -> str: ...
    def vaguer(kind: Literal["half", "zero"], number: int | None = None) -> str | None: ...

    def lines(value):
        return library.type_lines("thing", value)

    assert not breaks(lines, then, more)
    assert all(breaks(lines, then, each) for each in (narrower, demanding, vaguer))
    row = make_dataclass("Row", [("score", Fraction)])
    assert not breaks(lines, row, make_dataclass("Renamed", [("score", Fraction), ("no", int)]))
    assert breaks(lines, row, make_dataclass("Row", [("score", float)]))


def test_a_changed_option():
    def lines(option):
        return registries.option_lines("system keizer option thing", option)

    kinds = (kind for key in ("dutch", "keizer") for kind in system_for(key).options)
    options = [option for kind in kinds for option in describe_options(kind).values()]
    chosen = next(each for each in options if each.choices)
    number = next(each for each in options if each.between)
    low, high = number.between
    assert not breaks(lines, chosen, replace(chosen, choices={**chosen.choices, "new": None}))
    assert breaks(lines, chosen, replace(chosen, choices=dict([*chosen.choices.items()][1:])))
    assert not breaks(lines, number, replace(number, between=(low, high + 1)))
    assert breaks(lines, number, replace(number, between=(low + 1, high)))
    assert breaks(lines, number, replace(number, default=number.default + 1))


def test_an_option_on_record_under_a_private_class_holds_by_its_name_and_default():
    then = {"key: option Series.best_of defaults to 1"}
    assert not broken(then, {"system knockout option best_of defaults to 1"})
    assert broken(then, {"system knockout option best_of defaults to 3"})
