"""FIDE's individual tie-breaks (C.07)."""
