"""Federations' and clubs' rating lists."""
