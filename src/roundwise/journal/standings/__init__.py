"""Commands about places and prizes."""
