"""Scores and tie-breaks, each able to show its working. Start at ``table.standings``."""
