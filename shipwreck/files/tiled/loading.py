"""From a .tmx file to a board."""

from pathlib import Path

from attrs import evolve, frozen

from shipwreck.files.tiled.features import Feature, read_coasts, read_features
from shipwreck.files.tiled.lanes import read_lanes
from shipwreck.files.tiled.layers import flatten
from shipwreck.files.tiled.objects import read_objects
from shipwreck.files.tiled.painting import read_painting
from shipwreck.files.tiled.parsing import parse
from shipwreck.files.tiled.terrain import read_terrain
from shipwreck.files.tiled.tilesets import Tileset, read_tilesets
from shipwreck.rules.board import Board
from shipwreck.rules.errors import BadFile


@frozen
class LoadedMap:
    board: Board
    warnings: tuple[str, ...]
    features: tuple[Feature, ...] = ()


def load_map(path: Path) -> LoadedMap:
    """Every warning, and the message of any BadFile, starts with `path`."""
    try:
        board, features, warnings = _read(path)
    except BadFile as error:
        raise BadFile(_about(path, str(error))) from None
    return LoadedMap(board, tuple(_about(path, warning) for warning in dict.fromkeys(warnings)), features)


def _read(path: Path) -> tuple[Board, tuple[Feature, ...], list[str]]:
    warnings: list[str] = []
    opened: dict[Path, Tileset] = {}
    root = parse(path, "map")
    layers = list(flatten(root))
    painting = read_painting(root, layers, warnings)
    tilesets = read_tilesets(root, opened)
    warnings += tilesets.missing_images()
    warnings += [warning for layer in layers for warning in layer.node.missing_images()]
    board = Board(painting.layout, read_terrain(root, painting, tilesets, warnings))
    objects = list(read_objects(layers, tilesets, opened))
    lanes = read_lanes(objects, board, painting.corner, warnings)
    coasts = read_coasts(objects, painting.corner, warnings)
    features = read_features(objects, board, painting.corner, warnings)
    return evolve(board, lanes=lanes, coasts=coasts), features, warnings


def _about(path: Path, message: str) -> str:
    """A message about a tileset or template names the map first."""
    return message if message.startswith(f"{path}:") else f"{path}: in {message}"
