"""What every page shares: the request, permissions, errors, the layout and its scripts."""
