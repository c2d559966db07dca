"""Sharing an event in the hall: addresses, links and the screen."""
