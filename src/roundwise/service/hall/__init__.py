"""What an event shares with its hall."""
