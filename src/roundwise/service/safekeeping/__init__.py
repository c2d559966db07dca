"""Backups, restoring and erasure."""
