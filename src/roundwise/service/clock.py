"""Times as the store keeps them: ISO 8601 in UTC, which sorts as text."""

from datetime import UTC, datetime, timedelta


def now() -> str:
    return days_ago(0)


def days_ago(days: int) -> str:
    return (datetime.now(UTC) - timedelta(days)).isoformat(timespec="milliseconds")
