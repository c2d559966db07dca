"""The reference events, which are read in place because they keep their own licences."""

import os
from pathlib import Path

import pytest

DATA = Path(__file__).resolve().parents[3] / "shared" / "data"


def reference(name):
    """The path of a file such as ``trf/tec-swiss.trf``. Call it inside a test or a fixture."""
    path = DATA / name
    if not path.exists():
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop(f"the reference data is missing: ../shared/data/{name}")
    return path
