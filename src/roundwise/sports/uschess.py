"""Presets for chess under US Chess rules."""

from roundwise.sports.preset import Preset

PRESETS: tuple[Preset, ...] = ()
