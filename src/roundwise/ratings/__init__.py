"""Rating systems and their tables."""
