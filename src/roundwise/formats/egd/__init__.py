"""The result file of the European Go Database: a wall list in plain text."""
