"""Shipwreck, a naval wargaming table."""

import os

# Standard output carries results alone, so pygame's banner must be off before anything imports it.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

__version__ = "0.2.0"
