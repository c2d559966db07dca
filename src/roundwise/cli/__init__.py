"""The commands. Each is imported only when it is run, so that it starts quickly."""
