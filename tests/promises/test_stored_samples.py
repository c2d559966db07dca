"""An event file that a release wrote opens whole. The samples are never made again."""

import csv
import gzip
import json

import pytest

from roundwise.formats.journal_json import encode_change
from roundwise.formats.registry import read_event
from roundwise.journal.fact import FACTS
from roundwise.model.contest import contests
from roundwise.model.people import Personal
from roundwise.model.text import show_decimal
from roundwise.standings.table import standings
from tests.promises.keeping import holds
from tests.promises.recorders.outside import SAMPLES

NAMES = sorted(path.stem for path in SAMPLES.glob("*.roundwise"))


def stored_records(name):
    packed = (SAMPLES / f"{name}.roundwise").read_bytes()
    records = map(json.loads, gzip.decompress(packed).splitlines()[1:])
    # A record is written again in today's format, and says so.
    return [{key: record[key] for key in record.keys() - {"format"}} for record in records]


def ranking(event):
    return [
        [contest.title, contest.name(row.entrant), str(row.place)]
        + [show_decimal(value) for value in row.values if value is not None]
        for contest in contests(event)
        for row in standings(contest).rows
    ]


def ranking_at_release(name):
    with (SAMPLES / f"{name}.standings.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file))


def test_every_kind_of_fact_is_in_a_sample():
    records = (record for name in NAMES for record in stored_records(name))
    assert {fact["kind"] for record in records for fact in record["facts"]} == set(FACTS)


@pytest.mark.parametrize("name", NAMES)
def test_an_event_file_opens_whole_and_keeps_its_standings(name):
    reading = read_event((SAMPLES / f"{name}.roundwise").read_bytes())
    assert holds([encode_change(change) for change in reading.history], stored_records(name))
    assert ranking(reading.event) == ranking_at_release(name)
    assert Personal("2014-05-06", "parent@example.org") in reading.event.personal.values()
