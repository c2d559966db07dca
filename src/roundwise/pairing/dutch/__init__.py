"""The FIDE Dutch system (C.04.3), in the edition of 1 February 2026. See ``docs/dutch.md``."""
