import pytest

from roundwise.service.accounts.access import Role
from roundwise.service.accounts.tokens import issue_token
from roundwise.web.api import ROUTERS
from roundwise.web.app import page_modules
from roundwise.web.frame.permissions import Permission
from tests.support.app import club_event


def test_every_route_declares_its_permission():
    routers = [module.router for module in page_modules() if hasattr(module, "router")]
    routes = [route for router in (*routers, *ROUTERS) for route in router.routes]
    assert routes
    for route in routes:
        calls = [dependency.call for dependency in route.dependant.dependencies]
        assert any(isinstance(call, Permission) for call in calls), route.path


def test_coming_from_loopback_grants_nothing(site):
    url, stranger = site.add(club_event()), site.client(signed_in=False)
    assert stranger.get("/healthz").status_code == 200
    for path in ("/", url + "players", "/enter/guess"):
        assert stranger.get(path).status_code == 403
    assert stranger.post(url + "rounds/1/pair").status_code == 403


def test_an_assistant_cannot_pair_or_reach_another_event(site):
    url, other = site.add(club_event()), site.add(club_event())
    token = issue_token(site.installation.database, Role.ASSISTANT, "Sam", site.stored(url).id)
    assistant = site.client(signed_in=False)
    assistant.get(f"/enter/{token}")
    assert assistant.post(url + "rounds/1/pair").status_code == 403
    assert assistant.post(other + "results", data={"match": 1}).status_code == 403


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "http://localhost:1", "null", ""])
def test_a_form_from_another_site_is_refused(site, client, origin):
    url = site.add(club_event())
    assert client.post(url + "rounds/1/pair", headers={"Origin": origin}).status_code == 403
    assert not site.stored(url).contest().group.rounds


def test_an_unknown_host_name_is_refused(client):
    assert client.get("/", headers={"Host": "rebound.example"}).status_code == 403
