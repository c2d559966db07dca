"""Teams and pairs: their squads, line-ups and boards."""
