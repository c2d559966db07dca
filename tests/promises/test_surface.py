import pytest

from tests.promises.keeping import broken
from tests.promises.surface import recorded, surface


@pytest.fixture(scope="module")
def now():
    return surface()


def test_nothing_public_has_been_removed_or_changed(now):
    assert broken(set().union(*map(recorded, now)), set().union(*now.values())) == []


def test_everything_public_is_on_record(now):
    new = [line for file, lines in now.items() for line in sorted(lines - recorded(file))]
    assert new == [], "run: python -m tests.promises.surface"
