"""League tables of sports with a score."""
