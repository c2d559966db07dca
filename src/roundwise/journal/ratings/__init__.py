"""Commands that touch ratings and no standings."""
