"""Signing in, and who may work on an event."""
