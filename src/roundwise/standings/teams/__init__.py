"""The scores and tie-breaks of teams on boards."""
