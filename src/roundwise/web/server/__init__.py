"""Listening: the process, its workers, the hall's network, and the guard on every request."""
