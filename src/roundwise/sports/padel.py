"""Presets for padel."""

from roundwise.sports.preset import Preset

PRESETS: tuple[Preset, ...] = ()
