"""What an event is: immutable values, with no I/O, clock or chance."""
