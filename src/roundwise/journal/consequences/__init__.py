"""What a change moves beyond what it is for. ``working_out.consequences`` is the way in."""
