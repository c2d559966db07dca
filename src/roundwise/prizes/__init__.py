"""Who wins which prize. ``awards.awards`` is the way in; the rest work on plain values."""
