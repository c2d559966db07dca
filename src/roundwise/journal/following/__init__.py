"""The steps of ``results.follow_up``: what a change brings about in rounds, phases and courts."""
