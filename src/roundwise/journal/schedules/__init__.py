"""Commands about draws, phases and courts."""
