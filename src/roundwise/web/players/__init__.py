"""A section's players."""
