"""Entry forms, fees and check-in."""
