"""FIDE's Swiss system for teams (C.04.6, edition of 1 February 2026)."""
