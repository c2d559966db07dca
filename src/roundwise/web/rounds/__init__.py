"""The round page: pairing, publishing, changes by hand and explanations."""
