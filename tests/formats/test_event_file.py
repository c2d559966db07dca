import gzip
import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from roundwise.formats import event_file
from roundwise.formats.registry import read_event
from roundwise.model.contest import contest_of
from roundwise.model.errors import BadFile, RoundwiseError
from roundwise.model.limits import MAX_UNPACKED_BYTES
from roundwise.standings.table import standings
from tests.support.app import club_event
from tests.support.journal import Journal

PLAYED = Journal(club_event(5)).play(2)
PACKED = event_file.write(PLAYED.contest, PLAYED.changes).data
TEXT = gzip.decompress(PACKED)


def test_an_event_comes_back_whole_with_its_history():
    reading = read_event(PACKED)
    assert (reading.event, list(reading.history)) == (PLAYED.event, PLAYED.changes)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (PACKED[:-30], "damaged or cut short"),
        (gzip.compress(TEXT.rsplit(b"\n", 2)[0]), "cut short"),
        (gzip.compress(b"Ana\nBo\n"), "not a Roundwise event"),
        (gzip.compress(TEXT.replace(b'"roundwise": ', b'"roundwise": 9')), "newer Roundwise"),
        (gzip.compress(TEXT.replace(b'"game-set"', b'"hologram-set"')), "line 5: .* newer"),
        (gzip.compress(TEXT.replace(b'"win":"1"', b'"win":"1e999999999"')), "line 2"),
        (gzip.compress(TEXT.replace(b'"members":[4]', b'"members":[99]')), "not in the event"),
        (gzip.compress(TEXT.split(b"\n")[0] + b"\n" + b"[" * 2_000_000), "more than"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_gets_one_message(data, cause):
    with pytest.raises(BadFile, match=cause):
        read_event(data)


def test_a_file_that_unpacks_beyond_the_limit_is_refused():
    megabyte = gzip.compress(b" " * 1024**2)
    with pytest.raises(BadFile, match="100 MB"):
        read_event(PACKED + megabyte * (MAX_UNPACKED_BYTES // 1024**2))


def places(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places(value[key], (*path, key))


PLACES = [path for path in places([json.loads(line) for line in TEXT.splitlines()]) if path]


@settings(max_examples=300)
@given(st.sampled_from(PLACES), st.sampled_from([None, -1, 0, 7, 10**30, "", "x", [], {}, True]))
def test_no_altered_value_gives_a_traceback_or_an_event_that_cannot_be_ranked(path, value):
    parent = records = [json.loads(line) for line in TEXT.splitlines()]
    for key in path[:-1]:
        parent = parent[key]
    parent[path[-1]] = value
    with suppress(RoundwiseError):
        event = read_event(gzip.compress("\n".join(map(json.dumps, records)).encode(), 1)).event
        assert len(standings(contest_of(event)).rows) == len(contest_of(event).entrants)
