"""Presets for team events on boards."""

from roundwise.sports.preset import Preset

PRESETS: tuple[Preset, ...] = ()
