"""Presets for Go."""

from roundwise.sports.preset import Preset

PRESETS: tuple[Preset, ...] = ()
