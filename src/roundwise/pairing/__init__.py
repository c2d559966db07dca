"""Pairing systems: one package each, behind ``system.System`` and listed in ``registry``."""
