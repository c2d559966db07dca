"""The next step, and the explanations of a round."""
