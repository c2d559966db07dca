"""Printable documents: built from a contest as plain data, then set as PDF or as HTML."""
