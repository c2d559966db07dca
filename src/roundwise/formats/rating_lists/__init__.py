"""The player lists of FIDE and the EGD, read as streams: they can be larger than memory."""
