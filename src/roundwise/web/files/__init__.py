"""Files from and for other programs, and for the web."""
