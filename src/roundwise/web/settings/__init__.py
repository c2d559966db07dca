"""How a section is paired, played and ranked."""
