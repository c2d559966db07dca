"""Single and double elimination. The bracket itself is in ``model.brackets.bracket``."""
