"""Before an event: the planner and the announcement."""
