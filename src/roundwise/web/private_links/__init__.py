"""What one player, or the holder of one slip, may see and send."""
