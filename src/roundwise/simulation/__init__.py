"""Made-up events, played through the real commands and engines."""
