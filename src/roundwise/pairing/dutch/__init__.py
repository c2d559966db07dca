"""The FIDE Dutch system (C.04.3), edition of 1 February 2026. See ``docs/rules/dutch.md``."""
