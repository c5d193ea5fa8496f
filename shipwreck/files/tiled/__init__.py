"""Boards from maps drawn in Tiled."""

from shipwreck.files.tiled.features import Feature
from shipwreck.files.tiled.finding import find_map
from shipwreck.files.tiled.loading import LoadedMap, load_map

__all__ = ["Feature", "LoadedMap", "find_map", "load_map"]
