"""The Keizer system, for a club season in which members come and go."""
