"""Boards and charts of zones from maps drawn in Tiled."""

from shipwreck.files.tiled.copying import copy_map
from shipwreck.files.tiled.features import Feature
from shipwreck.files.tiled.finding import find_map
from shipwreck.files.tiled.loading import LoadedMap, LoadedZoneMap, load_any_map, load_map, load_zone_map

__all__ = [
    "Feature",
    "LoadedMap",
    "LoadedZoneMap",
    "copy_map",
    "find_map",
    "load_any_map",
    "load_map",
    "load_zone_map",
]
