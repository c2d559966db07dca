from datetime import UTC, datetime


def now() -> str:
    """The time as the store keeps it: ISO 8601 in UTC, which sorts as text."""
    return datetime.now(UTC).isoformat(timespec="milliseconds")
