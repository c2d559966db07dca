"""History, backups and erasure."""
