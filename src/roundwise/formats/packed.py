"""Recognise an event file without loading its reader, which the other formats need not pay for."""

from roundwise.formats.exchange import Reading, Source

_GZIP = b"\x1f\x8b"


def recognises(source: Source) -> bool:
    return source.data.startswith(_GZIP)


def read(source: Source) -> Reading:
    from roundwise.formats import event_file

    return event_file.read(source)
