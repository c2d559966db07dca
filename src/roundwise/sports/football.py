"""Presets for football."""

from roundwise.sports.preset import Preset

PRESETS: tuple[Preset, ...] = ()
