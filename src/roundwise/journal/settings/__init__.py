"""Commands that set an event up."""
