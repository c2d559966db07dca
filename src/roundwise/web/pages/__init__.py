"""One module for each page or group of pages. The app finds its ``router`` and its ``TABS``."""
