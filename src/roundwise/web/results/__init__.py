"""Results as arbiters and assistants type them, and as players report them."""
