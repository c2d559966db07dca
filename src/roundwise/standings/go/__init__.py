"""Go's scores and tie-breaks."""
