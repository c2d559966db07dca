"""Commands about who plays whom."""
