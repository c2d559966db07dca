import re

import pytest
from fastapi.testclient import TestClient

from roundwise.service.accounts.accounts import add_account, remove_account
from roundwise.web.api import ROUTERS
from roundwise.web.app import create_app, page_modules
from roundwise.web.frame.permissions import InEvent
from tests.support.app import club_event

PASSWORD = "correct horse battery"


@pytest.fixture
def federation(any_site):
    """A server where ana owns one event and bo has an account."""
    any_site.url = any_site.add(club_event())
    for name in ("ana", "bo"):
        add_account(any_site.installation, name, PASSWORD)
    return any_site


def signed_in(site, name, password=PASSWORD):
    client = site.client(signed_in=False)
    client.answer = client.post("/login", data={"name": name, "password": password})
    return client


def test_the_first_account_takes_over_the_events_and_ends_the_start_up_link(federation):
    assert "Club night" in signed_in(federation, "Ana").answer.text
    assert federation.client().get(federation.url + "players").url.path == "/login"


def test_one_organiser_reaches_no_route_of_another(federation):
    bo = signed_in(federation, "bo")
    assert "Club night" not in bo.answer.text.split("<form")[0]
    assert bo.get("/api/v1/events").json() == []
    routers = [each.router for each in page_modules() if hasattr(each, "router")] + list(ROUTERS)
    tried = 0
    for route in (route for router in routers for route in router.routes):
        if re.match(r"(/api/v1)?/events/\{event\}", route.path):
            assert any(isinstance(each.call, InEvent) for each in route.dependant.dependencies)
            path = route.path.replace("{event}", federation.url.split("/")[2])
            answer = bo.request(min(route.methods), re.sub(r"\{.*?\}", "3", path))
            assert answer.status_code == 403, route.path
            tried += 1
    assert tried > 50


def test_roles_open_only_what_they_name(federation):
    ana, bo, url = signed_in(federation, "ana"), signed_in(federation, "bo"), federation.url
    ana.post(url + "roles", data={"name": "bo", "role": "assistant"})
    assert bo.get(url + "players").status_code == 403
    ana.post(url + "roles", data={"name": "bo", "role": "arbiter"})
    assert bo.post(url + "rounds/1/pair").status_code == 200
    assert "bo" in ana.get(url + "history").text
    assert bo.post(url + "roles", data={"name": "bo", "role": "owner"}).status_code == 403
    assert bo.post("/account/add", data={"name": "cy", "password": PASSWORD}).status_code == 403
    assert bo.post(url + "backups/second-folder", data={"folder": "."}).status_code == 403
    assert "needs an owner" in ana.post(url + "roles", data={"name": "ana"}).text
    remove_account(federation.installation, "bo")
    assert bo.get(url + "players").url.path == "/login"


def test_guessing_passwords_is_throttled(federation):
    client = federation.client(signed_in=False)
    guesses = [client.post("/login", data={"name": "ana", "password": n}) for n in range(6)]
    assert [each.status_code for each in guesses] == [422] * 5 + [429]
    assert signed_in(federation, "bo").answer.status_code == 200


def test_signing_out_and_a_new_password_end_sessions(federation):
    one, other = signed_in(federation, "ana"), signed_in(federation, "ana")
    one.post("/account/password", data={"current": PASSWORD, "password": "another long one"})
    assert (one.get("/").url.path, other.get("/").url.path) == ("/", "/login")
    one.post("/logout")
    assert one.get("/").url.path == "/login"


def test_behind_an_https_proxy_the_public_origin_counts_and_the_cookie_is_secure(federation):
    app = create_app(federation.installation, public_url="https://chess.example")
    headers = {"X-Forwarded-For": "192.0.2.7", "Origin": "https://chess.example"}
    proxy = TestClient(app, "http://127.0.0.1:8640", headers=headers, follow_redirects=False)
    answer = proxy.post("/login", data={"name": "ana", "password": PASSWORD})
    assert answer.headers["location"] == "/"
    assert "Secure" in answer.headers["set-cookie"]


def test_a_stranger_cannot_send_a_vast_form(site):
    answer = site.client(signed_in=False).post("/login", data={"name": "x" * 2_000_000})
    assert "limit of 1 MB" in answer.text
