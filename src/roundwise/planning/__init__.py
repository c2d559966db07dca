"""Before an event: how many rounds, how long they take, and what to bring."""
