"""Commands about who plays."""
