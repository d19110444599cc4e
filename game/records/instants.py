"""Comparing times that were written in different time zones."""

from datetime import UTC, datetime


def instant(stored: str) -> float:
    """Seconds since 1970. A time with no zone counts as UTC, and no time as the oldest."""
    try:
        time = datetime.fromisoformat(stored)
    except ValueError:
        return 0.0
    return (time if time.tzinfo else time.replace(tzinfo=UTC)).timestamp()
