import csv
import json

import pytest

from roundwise.formats.trf.writer import write_2026
from roundwise.model.people import Person
from tests.support.cli import run
from tests.support.data import reference
from tests.support.events import crosstable


@pytest.fixture
def trf(tmp_path):
    people = [Person(1, "Ana", 2150), Person(2, "Bo", 1900), Person(3, "Cy")]
    path = tmp_path / "event.trf"
    path.write_bytes(write_2026(crosstable("2w0 3b1 / 1b1 U / U 1w0", people=people)).data)
    return path


def test_a_trf_is_rated_by_fide_and_an_unknown_rating_is_empty(trf):
    # The stronger player's expectation at 250 points is 0.81.
    assert run("ratings", trf, "--format", "csv").out.splitlines() == [
        "no,name,before,change,after",
        "1,Ana,2150,-16,2134",
        "2,Bo,1900,16,1916",
        "3,Cy,,,",
    ]


def test_another_system_can_be_asked_for(trf):
    rows = json.loads(run("ratings", trf, "--format", "json", "--system", "elo").out)
    assert [row["before"] for row in rows] == [2150, 1900, 1500]
    assert sum(row["change"] for row in rows) == pytest.approx(0, abs=0.002)


@pytest.mark.parametrize("name", ["balma-2019.xml", "egc-2013-teams.xml", "juvisy-2019.h9"])
def test_a_go_file_is_rated_in_gor(name):
    ran = run("ratings", reference(f"go/{name}"), "--format", "csv", "--egf-class", "C")
    rows = list(csv.DictReader(ran.out.splitlines()))
    assert [int(row["no"]) for row in rows] == list(range(1, len(rows) + 1))
    assert any("." in row["change"] for row in rows)
    for row in rows:
        assert float(row["before"]) + float(row["change"]) == pytest.approx(float(row["after"]))


def test_an_event_too_fast_for_gor_says_so():
    assert "too fast" in run("ratings", reference("go/egc-2013-teams.xml")).err
