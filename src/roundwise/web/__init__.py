"""The pages that an organiser, an assistant or a player opens in a browser."""
