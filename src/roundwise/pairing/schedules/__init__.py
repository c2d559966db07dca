"""Groups, phases and courts: what lies around a draw."""
