"""Making, opening and changing stored events."""
