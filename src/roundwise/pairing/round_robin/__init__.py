"""Everybody meets everybody, on a schedule that follows from the numbers."""
