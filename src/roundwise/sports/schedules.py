"""Presets for round robins and brackets."""

from roundwise.sports.preset import Preset

PRESETS: tuple[Preset, ...] = ()
