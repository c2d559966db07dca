"""Presets for events, and the policies that say how a sport is typed and worded."""
