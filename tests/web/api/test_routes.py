import re
from importlib import import_module
from pathlib import Path

import pytest

import roundwise.web.api
from roundwise.web.api.commands import COMMANDS
from tests.support.data import reference


@pytest.fixture
def api(site, client):
    page = client.post("/account", data={"label": "club site"}).text
    api = site.client(signed_in=False)
    del api.headers["Origin"]
    api.headers["Authorization"] = "Bearer " + re.search(r'name="token".*?value="(.*?)"', page)[1]
    return api


@pytest.fixture
def night(api):
    """The event's URL and its group's, with four players entered."""
    made = api.post("/api/v1/events", json={"preset": "chess-club", "name": "Quad"}).json()
    event = f"/api/v1/events/{made['id']}"
    group = f"{event}/groups/{made['groups'][0]['id']}"
    read = api.post(f"{group}/player-lists", content="Ana 1900\nBo 1800\nCy 1700\nDi 1600").json()
    api.post(f"{event}/commands/add-players", json={"section": 1, "entries": read["entries"]})
    return event, group


def test_a_round_is_played_explained_ranked_printed_and_undone(api, night):
    event, group = night
    api.post(f"{event}/commands/pair-round", json={"group": 3, "number": 1})
    publish = {"group": 3, "number": 1, "confirmed": True}
    api.post(f"{event}/commands/publish-round", json=publish)
    first, _ = api.get(f"{group}/rounds/1").json()["matches"]
    assert {side["name"] for side in first["sides"]} == {"Ana", "Cy"}
    result = f"{event}/matches/{first['id']}/result"
    saved = api.put(result, json={"result": "1/2-1/2"}).json()
    assert saved["change"]["by"] == "club site"
    assert api.put(result, json={"result": "1-0"}).status_code == 409
    rows = api.get(f"{group}/standings", params={"tiebreaks": "PTS"}).json()["rows"]
    assert [row["values"] for row in rows] == [["0.5"], ["0.5"], ["0"], ["0"]]
    why = api.get(f"{group}/rounds/1/explanation", params={"entrant": first["sides"][0]["id"]})
    assert why.json()["answers"]
    assert api.get(f"{group}/documents/pairings").content.startswith(b"%PDF")
    assert "Quad" in api.get(f"{group}/files/trf").text
    api.post(f"{event}/history/{saved['version']}/undo")
    assert api.get(f"{group}/rounds/1").json()["matches"][0]["games"][0]["result"] is None
    assert api.get(f"{event}/history").json()[-1]["undoes"] == saved["version"]


def test_rules_read_from_the_state_can_be_sent_back_changed(api, night):
    event, _ = night
    phase = api.get(f"{event}/state").json()["sections"][0]["phases"][0]
    body = {"phase": phase["id"], "rules": phase["rules"] | {"rounds": 3}}
    assert api.post(f"{event}/commands/set-rules", json=body).json()["change"]
    body["rules"]["match"]["colours"] = ""
    assert api.post(f"{event}/commands/set-rules", json=body).status_code == 422


def test_a_file_is_imported_and_deleting_needs_confirmation(api):
    made = api.post("/api/v1/imports", content=reference("trf/tec-swiss.trf").read_bytes()).json()
    event = f"/api/v1/events/{made['event']['id']}"
    assert api.delete(event).json()["warnings"]
    assert api.delete(event, params={"confirmed": True}).status_code == 204
    assert api.get(event).status_code == 404


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ('{"group": 3, "numbr": 1, "number": 1}', "numbr"),
        ('{"group": 3}', "number"),
        ("{", "not valid JSON"),
    ],
)
def test_a_bad_body_names_its_fault(api, night, body, cause):
    answer = api.post(f"{night[0]}/commands/pair-round", content=body)
    assert answer.status_code == 422
    assert cause in answer.json()["error"]


def test_a_revoked_token_gets_401(api, client):
    digest = re.search(r'name="digest" value="(\w+)"', client.get("/account").text)[1]
    assert api.get("/api/v1/events").status_code == 200
    client.post("/account/revoke", data={"digest": digest})
    assert api.get("/api/v1/events").status_code == 401


def test_the_description_has_every_command_and_no_dangling_reference(site):
    answer = site.client(signed_in=False).get("/api/v1/openapi.json")
    spec = answer.json()
    assert {f"/api/v1/events/{{event}}/commands/{name}" for name in COMMANDS} <= {*spec["paths"]}
    assert "pair-round" in COMMANDS
    referred = re.findall(r'"#/components/schemas/(.*?)"', answer.text)
    assert set(referred) <= set(spec["components"]["schemas"])
    for path, operations in spec["paths"].items():
        for operation in operations.values():
            declared = {each["name"] for each in operation.get("parameters", ())}
            assert set(re.findall(r"\{(\w+)\}", path)) <= declared


def test_prizes_ratings_and_a_working_follow_from_the_results(api, night):
    event, group = night
    prizes = {"section": 1, "prizes": {"lists": [{"cash": ["200", "100"]}]}}
    api.post(f"{event}/commands/set-prizes", json=prizes).raise_for_status()
    api.post(f"{event}/commands/pair-round", json={"group": 3, "number": 1})
    api.post(f"{event}/commands/publish-round", json={"group": 3, "number": 1, "confirmed": True})
    for match in api.get(f"{group}/rounds/1").json()["matches"]:
        won = "1-0" if match["sides"][0]["no"] < 3 else "0-1"
        api.put(f"{event}/matches/{match['id']}/result", json={"result": won})
    assert [each["amount"] for each in api.get(f"{group}/prizes").json()] == ["150", "150"]
    # 200 points ahead, FIDE expects 0.76. With K = 20 that is 4.8, which it rounds.
    assert api.get(f"{group}/ratings").json()["fide"][0]["change"] == 5
    last = api.get(f"{group}/places").json()[-1]
    query = {"entrant": last["entrant"]["id"], "code": "BH"}
    assert api.get(f"{group}/standings/working", params=query).json()["value"] == "1"
    (backup,) = api.get(f"{event}/backups").json()
    assert api.post(f"{event}/backups/{backup}/restore").json()["name"] == "Quad (restored)"


def test_the_front_desk_is_reached_too(api, night):
    event, group = night
    ana = api.get(f"{group}/entrants").json()[0]["id"]
    api.put(f"{event}/check-in/{ana}", json={"paid": True})
    assert api.get(f"{event}/check-in").json() == {str(ana): {"paid": True, "checked_in": False}}
    assert api.get(f"{event}/entry-forms").json() == []
    assert api.put(f"{event}/entry-forms/1", json={"state": "waiting"}).status_code == 404
    assert api.get(f"{event}/private-links/{ana}").json() == {"address": None}
    assert api.post(f"{event}/hall-notices", json={"text": "Phones off"}).status_code == 204
    address = api.put(f"{event}/sharing", json={"shared": True}).json()["address"]
    public = "/p/" + address.split("/p/")[1]
    assert "Quad" in api.get(public).text
    api.put(f"{event}/sharing", json={"shared": False})
    assert api.get(public).status_code == 404


def test_a_plan_a_club_list_an_assistant_and_the_hall_clock(api, night):
    event, group = night
    query = {"players": 17, "time_control": "10+5", "minutes": 180}
    assert api.get("/api/v1/plan", params=query).json()["rounds_needed"] == 5
    club = api.post("/api/v1/club-lists", json={"name": "Ladder", "system": "elo"}).json()["id"]
    api.put(f"/api/v1/club-lists/{club}/events/{event.split('/')[-1]}").raise_for_status()
    assert len(api.get(f"/api/v1/club-lists/{club}/members").json()) == 4
    link = api.post(f"{event}/assistants", json={"name": "Sam"}).json()["address"]
    ((key, name),) = api.get(f"{event}/assistants").json().items()
    api.delete(f"{event}/assistants/{key}")
    assert (name, api.get(link).status_code) == ("Sam", 403)
    assert api.put(f"{event}/hall-clocks/3", json={"round": 1}).status_code == 404
    api.post(f"{event}/commands/pair-round", json={"group": 3, "number": 1})
    assert api.put(f"{event}/hall-clocks/3", json={"round": 1}).status_code == 204
    ana = api.get(f"{group}/entrants").json()[0]["members"][0]["id"]
    api.delete(f"{event}/names/{ana}", params={"confirmed": True})
    assert "Ana" not in api.get(f"{event}/history").text


def test_no_route_calls_a_page_or_reaches_the_database():
    for path in Path(roundwise.web.api.__file__).parent.glob("*.py"):
        source = path.read_text("utf-8")
        assert ".database" not in source, path.name
        for home, names in re.findall(r"from (roundwise\.web\.(?!api)\S+) import (.*)", source):
            module = import_module(home)
            imported = [module, *(getattr(module, name) for name in names.split(", "))]
            assert not any(hasattr(each, "router") for each in imported), path.name
