"""Roundwise, a tournament manager for chess, Go and other sports.

Only the names in ``__all__`` are public. Every subpackage is private and may change.
"""

__all__ = ["__version__"]

__version__ = "0.1.0"
