"""What is on offer, and who wins it."""
