"""Each kind of file or text that a list comes in, into rows."""
