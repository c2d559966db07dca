"""Presets for a club season and for any other sport."""

from roundwise.sports.preset import Preset

PRESETS: tuple[Preset, ...] = ()
