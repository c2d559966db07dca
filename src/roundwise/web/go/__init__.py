"""What only Go asks."""
