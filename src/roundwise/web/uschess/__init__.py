"""What only US Chess asks."""
