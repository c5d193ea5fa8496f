"""Boards and charts of zones from maps drawn in Tiled."""

from shipwreck.files.tiled.copying import copy_map
from shipwreck.files.tiled.features import Feature
from shipwreck.files.tiled.finding import MAP_SUFFIXES, find_map
from shipwreck.files.tiled.loading import LoadedMap, LoadedZoneMap, load_any_map, load_map, load_zone_map
from shipwreck.files.tiled.parsing import is_tiled_file

__all__ = [
    "MAP_SUFFIXES",
    "Feature",
    "LoadedMap",
    "LoadedZoneMap",
    "copy_map",
    "find_map",
    "is_tiled_file",
    "load_any_map",
    "load_map",
    "load_zone_map",
]
