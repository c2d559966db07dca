"""Draws, brackets, phases and courts."""
