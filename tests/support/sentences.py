"""Assert on which sentence was said, where its wording is not the point."""

from contextlib import contextmanager

import pytest

from roundwise.model.errors import RoundwiseError
from roundwise.model.text import Text


def ids(*things):
    """The ids of sentences, errors, remarks and lists of them, with the sentences inside each."""
    found = set()
    for thing in things:
        if isinstance(thing, Text):
            found |= {thing.id} | ids(*thing.values.values())
        elif isinstance(thing, list | tuple | set):
            found |= ids(*thing)
        elif hasattr(thing, "reason"):
            found |= ids(thing.reason, getattr(thing, "warnings", ()))
    return found


@contextmanager
def refused(sentence, kind=RoundwiseError):
    """As ``pytest.raises``, for an error whose reason or warnings hold the sentence of this id."""
    with pytest.raises(kind) as caught:
        yield caught
    assert sentence in ids(caught.value), f"said instead: {caught.value}"
