"""Commands are checked once and yield facts; an event is the sum of its facts."""
