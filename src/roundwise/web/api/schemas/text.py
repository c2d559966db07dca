"""A sentence, for a program that words it itself."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass
class Text:
    """A translatable sentence. Values are never read as templates, so names stay text."""

    template: str
    values: Mapping[str, Text | str] = field(default_factory=dict)
