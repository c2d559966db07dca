"""Real server processes."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest

from tests.support.app import Site
from tests.support.load.typing_pool import (
    http_client,
    open_round,
    share_boards,
    stored_results,
)
from tests.support.server import Server
from tests.web.server.kills import Kills


@pytest.mark.skipif(not hasattr(os, "fork"), reason="the servers are forked")
def test_killing_the_server_loses_no_confirmed_result_and_no_backup(any_site):
    with closing(Kills(any_site)) as kills:
        for moment in ("typing", "backup", "migration") * 2:
            kills.during(moment)
    assert kills.confirmed >= 4
    assert kills.faults == []


def test_two_instances_with_workers_share_one_database(postgres, tmp_path):
    site = Site(tmp_path, postgres.new_database())
    url, matches = open_round(site)
    with ExitStack() as stack:
        stack.callback(site.installation.close)
        clients = []
        for workers in ("2", "1"):
            server = Server(site.database_url, "--files", str(tmp_path), "--workers", workers)
            stack.callback(server.kill)
            clients.append(stack.enter_context(http_client(server.url, site.token)))

        def race(client, result):
            form = {"match": matches[0], "result": result}
            return client.post(url + "results", data=form).status_code

        with ThreadPoolExecutor(4) as pool:
            assert sorted(pool.map(race, clients, ("1-0", "0-1"))) == [200, 409]
            arbiters = share_boards(url, stored_results(site, url), 4)
            list(pool.map(lambda each: [each.enter_one(one) for one in clients * 10], arbiters))
        assert site.stored(url).event.version == 2 + 80
        assert not any(each.lost(stored_results(site, url)) for each in arbiters)


def test_the_first_account_is_made_on_the_command_line(tmp_path):
    command = [sys.executable, "-m", "roundwise", "account", "add", "ana", "--data", str(tmp_path)]
    short = subprocess.run(command, input="short\n", capture_output=True, text=True)
    assert (short.returncode, "at least 10" in short.stderr) == (2, True)
    made = subprocess.run(command, input="long enough words\n", capture_output=True, text=True)
    assert made.stdout == "ana (administrator)\n"
    server = Server(tmp_path)
    server.kill()
    assert server.link.endswith("/login")
