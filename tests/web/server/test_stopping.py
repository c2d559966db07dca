"""Real servers are stopped in every way, and the one file is then copied, as the manual says."""

import shutil
import signal
import sqlite3
import sys
from contextlib import closing
from threading import Event

import httpx
import pytest

from roundwise.service import clock
from roundwise.service.accounts import tokens
from roundwise.service.accounts.tokens import identify, new_start_up_link
from roundwise.store.database import FILE_NAME
from roundwise.web.server import stopping
from tests.promises.recorders.outside import run, unpack_store
from tests.promises.test_stored_stores import LINKS
from tests.support.app import Site, club_event
from tests.support.server import Server


def signed_in(server):
    client = httpx.Client(base_url=server.url, headers={"Origin": server.url}, trust_env=False)
    client.get(server.link, timeout=60)
    return client


def names_in(store, folder):
    folder.mkdir()
    shutil.copyfile(store, folder / FILE_NAME)
    with closing(sqlite3.connect(folder / FILE_NAME)) as copy:
        return [name for (name,) in copy.execute("SELECT name FROM events")]


@pytest.mark.skipif(sys.platform == "win32", reason="it has no signals to send")
@pytest.mark.parametrize(
    ("how", "workers"), [("SIGTERM", 1), ("SIGHUP", 1), ("SIGINT", 1), ("SIGHUP", 2)]
)
def test_after_any_stop_the_one_file_holds_everything(tmp_path, how, workers):
    # A test run under nohup would hand on its deafness to hang-ups.
    before = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    server = Server(tmp_path / "data", "--workers", str(workers))
    signal.signal(signal.SIGHUP, before)
    try:
        with closing(signed_in(server)) as client:
            client.post("/events", data={"preset": "chess-club", "name": "Kept"}, timeout=60)
        server.process.send_signal(getattr(signal, how))
        assert server.process.wait(90) == 0
    finally:
        server.kill()
    assert names_in(tmp_path / "data" / FILE_NAME, tmp_path / "copy") == ["Kept"]


def test_a_closed_console_checkpoints_at_once_and_waits_for_the_server(site, tmp_path, monkeypatch):
    site.add(club_event(2))
    raised, stopped = [], Event()
    monkeypatch.setattr(signal, "raise_signal", lambda x: (raised.append(x), stopped.set()))
    handle = stopping.console_handler(site.installation.database.flush, stopped)
    assert (handle(0), raised) == (False, []), "Ctrl+C is Python's"
    assert (handle(2), raised) == (True, [signal.SIGTERM])
    assert names_in(site.folder / FILE_NAME, tmp_path / "copy") == ["Club night"]


def test_every_connection_asks_macos_for_a_full_sync(site):
    with site.installation.database.reading() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1


def test_the_backup_command_copies_a_store_that_is_in_use(any_site, tmp_path):
    any_site.add(club_event(2))
    data, target = ("--data", any_site.database_url or any_site.folder), tmp_path / "safe.sqlite"
    assert run("roundwise", "backup", target, *data) == (0, f"{target}\n")
    assert names_in(target, tmp_path / "copy") == ["Club night"]
    with closing(Site(tmp_path / "copy").installation) as copy:
        assert identify(copy, [any_site.token]).organises
    for bad in (target, tmp_path / "none" / "x"):
        assert run("roundwise", "backup", bad, *data)[0] == 2


def test_the_backup_command_neither_makes_nor_upgrades_a_store(tmp_path):
    assert run("roundwise", "backup", "--data", tmp_path / "misspelt")[0] == 2
    assert not list(tmp_path.iterdir())
    store = unpack_store("format-1", tmp_path)
    assert run("roundwise", "backup", "--data", tmp_path)[0] == 0
    with closing(sqlite3.connect(store)) as old:
        assert old.execute("SELECT * FROM alembic_version").fetchall() == [("entries",)]


def test_a_start_up_link_ends_at_the_next_start_and_its_browser_stays_signed_in(tmp_path):
    unpack_store("format-1-laptop", tmp_path)
    site = Site(tmp_path)
    browser, finder = site.client(signed_in=False), site.client(signed_in=False)
    first = new_start_up_link(site.installation)
    assert browser.get(f"/enter/{first}").status_code == 200
    second = new_start_up_link(site.installation)
    for old in (LINKS["organiser"], first):
        assert finder.get(f"/enter/{old}").status_code == 403
    assert finder.get("/", headers={"Authorization": f"Bearer {first}"}).status_code == 403
    assert browser.get("/").status_code == 200
    assert all(identify(site.installation, [x]).grants for x in (second, LINKS["api"]))
    assert identify(site.installation, [LINKS["assistant"]]).grants


def served(site, token):
    headers = {"Authorization": f"Bearer {token}"}
    return site.client(signed_in=False).get("/api/v1/events", headers=headers).is_success


def test_a_program_that_sends_a_start_up_link_keeps_working_until_it_is_revoked(tmp_path):
    unpack_store("format-1-laptop", tmp_path)
    site = Site(tmp_path)
    used, finder = new_start_up_link(site.installation), site.client(signed_in=False)
    assert served(site, used)
    new_start_up_link(site.installation)
    for token in (LINKS["organiser"], used):
        assert served(site, token)
        assert finder.get(f"/enter/{token}").status_code == 403
    organiser = site.client()
    assert "/account/revoke-links" in organiser.get("/account").text
    assert "/account/revoke-links" not in organiser.post("/account/revoke-links").text
    assert [served(site, x) for x in (LINKS["organiser"], used, LINKS["api"])] == [0, 0, 1]


def test_an_earlier_link_lapses_once_no_program_sends_it(site, monkeypatch):
    link = new_start_up_link(site.installation)
    assert served(site, link)
    new_start_up_link(site.installation)
    for day, works in ((365, True), (730, True), (1200, False)):
        monkeypatch.setattr(tokens, "now", lambda day=day: clock.days_ago(-day))
        monkeypatch.setattr(tokens, "days_ago", lambda n, day=day: clock.days_ago(n - day))
        assert served(site, link) is works
