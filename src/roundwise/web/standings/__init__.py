"""The standings, the crosstable, and the working behind their figures."""
