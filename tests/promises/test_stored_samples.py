"""What a release stored opens whole. The samples are never made again."""

import csv
import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import func, select

from roundwise.formats.journal_json import FORMAT, encode_change
from roundwise.formats.registry import read_event
from roundwise.journal.fact import FACTS
from roundwise.model.contest import contests
from roundwise.model.people import Personal
from roundwise.model.text import show_decimal
from roundwise.service.accounts.access import identify
from roundwise.service.accounts.accounts import check_password, start_session
from roundwise.service.entries import applications, check_in
from roundwise.standings.table import standings
from roundwise.store.database import FILE_NAME, metadata
from tests.support.app import Site

SAMPLES = Path(__file__).with_name("samples")
VERSIONS = range(1, FORMAT + 1)


def stored_records(version):
    packed = (SAMPLES / f"format-{version}.roundwise").read_bytes()
    return [json.loads(line) for line in gzip.decompress(packed).splitlines()[1:]]


def holds(now, then):
    """Later releases may add fields, and must lose or alter none."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def ranking(event):
    return [
        [contest.title, contest.name(row.entrant), str(row.place)]
        + [show_decimal(value) for value in row.values if value is not None]
        for contest in contests(event)
        for row in standings(contest).rows
    ]


def ranking_at_release(version):
    with (SAMPLES / f"format-{version}.standings.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file))


def test_every_kind_of_fact_is_in_a_sample():
    records = (record for version in VERSIONS for record in stored_records(version))
    assert {fact["kind"] for record in records for fact in record["facts"]} == set(FACTS)


@pytest.mark.parametrize("version", VERSIONS)
def test_an_event_file_opens_whole_and_keeps_its_standings(version):
    reading = read_event((SAMPLES / f"format-{version}.roundwise").read_bytes())
    assert holds([encode_change(change) for change in reading.history], stored_records(version))
    assert ranking(reading.event) == ranking_at_release(version)
    assert Personal("2014-05-06", "parent@example.org") in reading.event.personal.values()


@pytest.mark.parametrize("version", VERSIONS)
def test_a_store_opens_whole(version, tmp_path):
    packed = (SAMPLES / f"format-{version}.sqlite.gz").read_bytes()
    (tmp_path / FILE_NAME).write_bytes(gzip.decompress(packed))
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as old:
        names = [
            name for (name,) in old.execute("SELECT name FROM sqlite_master WHERE type='table'")
        ]
        rows = {name: old.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for name in names}
    del rows["alembic_version"]
    assert all(rows.values())

    site = Site(tmp_path)
    database = site.installation.database
    with database.reading() as connection:
        for name, count in rows.items():
            assert (
                connection.scalar(select(func.count()).select_from(metadata.tables[name])) >= count
            )
    site.token = start_session(database, check_password(database, "ana", "sample password", ""))
    site.visitor = identify(database, [site.token])
    (listing,) = site.installation.events(site.visitor)
    stored, client = site.stored(f"/events/{listing.id}"), site.client()
    from_file = read_event((SAMPLES / f"format-{version}.roundwise").read_bytes()).event
    assert stored.with_personal() == from_file
    assert [each.form.name for each in applications.applications(stored)] == ["Waiting Wanda"]
    assert any(each.paid for each in check_in.marks(stored).values())
    assert "Sample club" in client.get("/rating-lists").text
    for contest in contests(stored.event):
        for page in ("rounds", "standings", "settings", "history"):
            assert client.get(f"/events/{stored.id}/{contest.group.id}/{page}").status_code == 200
    database.close()
