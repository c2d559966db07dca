"""What the Swiss systems share."""
