"""What a command leaves out stays as it is."""

from copy import deepcopy
from dataclasses import is_dataclass
from typing import get_type_hints

import pytest

from roundwise.web.api.commands import COMMANDS


class Event:
    def __init__(self, client, preset):
        made = client.post("/api/v1/events", json={"preset": preset, "name": "Spring"}).json()
        self.client, self.url = client, f"/api/v1/events/{made['id']}"

    def send(self, command, **body):
        return self.client.post(f"{self.url}/commands/{command}", json=body)

    def run(self, command, **body):
        answer = self.send(command, **body)
        assert answer.status_code == 200, answer.text
        state = self.client.get(f"{self.url}/state").json()
        del state["version"]
        return state


@pytest.fixture
def go(client):
    event = Event(client, "go-mcmahon")
    event.run("set-details", details={"city": "Lyon", "deputies": ["Bo"], "extras": {"a": "b"}})
    event.run("set-announcement", announcement={"fee": "10", "entries_open": True})
    event.run("set-settings", section=1, settings={"tables": {"first": 5}, "max_rating": 2000})
    event.run("set-rules", phase=2, rules={"scoring": {"absence": "1/2"}})
    event.run("set-prizes", section=1, prizes={"lists": [{"cash": ["50"]}], "currency": "€"})
    event.before = event.run("set-starts", phase=2, starts={"1": "10:00"})
    return event


PLACES = {
    "set-details": ({}, []),
    "set-announcement": ({}, []),
    "set-settings": ({"section": 1}, ["sections", 0]),
    "set-prizes": ({"section": 1}, ["sections", 0]),
    "set-rules": ({"phase": 2}, ["sections", 0, "phases", 0]),
    "set-starts": ({"phase": 2}, ["sections", 0, "phases", 0]),
}
CHANGES = [
    ("set-rules", "rules.rounds", 7),
    ("set-rules", "rules.options.bar", "3d"),
    ("set-rules", "rules.options.seeding", None),
    ("set-rules", "rules.scoring.allocated_bye", "1/2"),
    ("set-rules", "rules.match.match_points.absence", "1"),
    ("set-rules", "rules.ranking", ["MMS"]),
    ("set-rules", "rules.keep_apart", []),
    ("set-settings", "settings.time_control", "30+10"),
    ("set-settings", "settings.max_rating", None),
    ("set-settings", "settings.tables.skipped", [13]),
    ("set-settings", "settings.sport.options.handicap_cap", "5"),
    ("set-details", "details.chief_arbiter", "Ana"),
    ("set-details", "details.extras.c", "d"),
    ("set-announcement", "announcement.venue", "Town hall"),
    ("set-prizes", "prizes.currency", "$"),
    ("set-starts", "starts.2", "14:00"),
    ("set-starts", "starts.1", None),
]


def test_one_value_changes_at_any_depth_and_no_other(go):
    expected = deepcopy(go.before)
    for command, path, value in CHANGES:
        (address, above), (*steps, last) = PLACES[command], path.split(".")
        sent, record = {last: value}, expected
        for step in reversed(steps):
            sent = {step: sent}
        for step in (*above, *steps):
            record = record[step]
        record[last] = value
        if value is None and steps[-1] in ("options", "starts"):
            del record[last]
        assert go.run(command, **address, **sent) == expected, path


@pytest.mark.parametrize(
    ("body", "status", "named"),
    [
        ({"phase": 2, "rules": {"edition": "banana"}}, 422, "banana"),
        ({"phase": 2, "rules": {"options": {"barr": "1d"}}}, 422, "barr"),
        ({"phase": 2, "rules": {"options": {"bar": "11d"}}}, 422, "11d"),
        ({"phase": 2, "rules": {"scoring": {"wins": 3}}}, 422, "rules.scoring.wins"),
        ({"phase": 2, "rules": {"rounds": None}}, 422, "rules.rounds"),
        ({"phase": 2, "rules": [1]}, 422, "rules"),
        ({"phase": [2], "rules": {}}, 422, "phase"),
        ({"rules": {}}, 422, "phase"),
        ({"phase": 99, "rules": {}}, 404, ""),
    ],
)
def test_a_slip_is_refused_by_name(client, body, status, named):
    answer = Event(client, "go-mcmahon").send("set-rules", **body)
    assert answer.status_code == status
    assert named in answer.json()["error"]


def test_a_player_keeps_the_details_that_are_not_named(client):
    event = Event(client, "chess-club")
    person = {"id": 0, "name": "Ana Ruiz", "surname": "Ruiz", "ids": {"fide": "1", "national": "2"}}
    entry = {"person": person, "personal": {"born": "1990", "contact": "ana@example.org"}}
    ((key, before),) = event.run("add-players", section=1, entries=[entry])["people"].items()
    entry = {"person": {"id": key, "club": "Oak", "ids": {"fide": None}}, "personal": {"born": ""}}
    state = event.run("update-players", entries=[entry])
    assert state["people"][key] == before | {"club": "Oak", "ids": {"national": "2"}}
    state = event.run("update-players", entries=[{"person": {"id": key, "name": "Ana Sato"}}])
    assert state["people"][key]["surname"] != "Ruiz"
    personal = client.get(f"{event.url}/state?personal=true").json()["personal"][key]
    assert (personal["born"], personal["contact"]) == ("", "ana@example.org")
    for entries in ([{"person": {"name": "Bo"}}], [1], "x"):
        assert event.send("update-players", entries=entries).status_code == 422


def test_a_corrected_name_keeps_its_surname_first(client):
    event = Event(client, "go-mcmahon")
    person = {"id": 0, "name": "Martin Luc", "surname": "Martin", "rank": "5d"}
    (key,) = event.run("add-players", section=1, entries=[{"person": person}])["people"]
    state = event.run("update-players", entries=[{"person": {"id": key, "name": "Martens Luc"}}])
    assert state["people"][key]["surname"] == "Martens"


def test_a_sport_and_its_qualifiers_keep_what_is_not_named(client):
    event = Event(client, "custom")
    before = event.run("describe-sport", group=3, rated=True, players_a_side=2, points=[3, 1, 0])
    before["sections"][0]["settings"]["sport"]["name"] = "Boule"
    assert event.run("describe-sport", group=3, name="Boule") == before
    cup = Event(client, "football-cup")
    cup.run("set-qualifiers", phase=4, qualifiers=2, best_next=2)
    options = cup.run("set-qualifiers", phase=4, qualifiers=1)["sections"][0]["phases"][1]
    assert options["rules"]["options"].items() >= {("qualifiers", "1"), ("best_next", "2")}


def test_every_command_that_sets_a_record_fills_it_in():
    for name, (body, _) in COMMANDS.items():
        # A result is one value, though it has fields.
        kinds = get_type_hints(body).values()
        if name.startswith(("set-", "update-")) and any(map(is_dataclass, kinds)):
            assert hasattr(body, "standing"), name


def test_the_description_requires_only_which_record_is_meant(client):
    schemas = client.get("/api/v1/openapi.json").json()["components"]["schemas"]
    amending = [each.body.__name__ for each in COMMANDS.values() if hasattr(each.body, "standing")]
    required = {field for name in amending for field in schemas[f"In.{name}"].get("required", ())}
    assert required == {"section", "phase", "group", "entries"}
    assert {"$ref": "#/components/schemas/In.DetailsChange"} in (
        schemas["In.SetDetails"]["properties"]["details"]["anyOf"]
    )
    assert "required" not in schemas["In.DetailsChange"]
    assert schemas["In.PersonChange"]["required"] == ["id"]
    assert schemas["In.Person"]["required"] == ["id", "name"]
    rules = schemas["In.RulesChange"]["properties"]
    assert not any("default" in each for each in rules.values())
    assert {"type": "null"} in rules["options"]["additionalProperties"]["anyOf"]
