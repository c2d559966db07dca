"""One module for each document. ``reports.registry`` lists them."""
