"""The shape of a knockout, and who stands where in it."""
