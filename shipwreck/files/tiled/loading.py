"""From a .tmx file to a board or a chart of zones."""

from pathlib import Path

from attrs import evolve, frozen

from shipwreck.files.tiled.features import Feature, read_coasts, read_features
from shipwreck.files.tiled.lanes import read_lanes
from shipwreck.files.tiled.layers import flatten
from shipwreck.files.tiled.objects import read_objects
from shipwreck.files.tiled.painting import read_painting
from shipwreck.files.tiled.parsing import parse
from shipwreck.files.tiled.picture import read_picture
from shipwreck.files.tiled.regions import whole
from shipwreck.files.tiled.terrain import read_terrain
from shipwreck.files.tiled.tilesets import Tileset, read_tilesets
from shipwreck.files.tiled.zones import read_zone_chart
from shipwreck.rules.board import Board
from shipwreck.rules.errors import BadFile
from shipwreck.rules.zones import ZoneChart


@frozen
class LoadedMap:
    board: Board
    warnings: tuple[str, ...]
    features: tuple[Feature, ...] = ()


@frozen
class LoadedZoneMap:
    chart: ZoneChart
    warnings: tuple[str, ...]


def load_map(path: Path) -> LoadedMap:
    loaded = load_any_map(path)
    if isinstance(loaded, LoadedZoneMap):
        raise BadFile(
            f"{path}: this is a map of sea zones, and a grid of squares or hexes is needed here. "
            "Choose another map, or hide its zones in Tiled."
        )
    return loaded


def load_zone_map(path: Path) -> LoadedZoneMap:
    loaded = load_any_map(path)
    if isinstance(loaded, LoadedMap):
        raise BadFile(
            f"{path}: this is a {loaded.board.layout.grid} grid, and a map of sea zones is needed here. "
            "Choose another map, or draw visible polygons with a Name and the Class 'zone'."
        )
    return loaded


def load_any_map(path: Path) -> LoadedMap | LoadedZoneMap:
    """Every warning, and the message of any BadFile, starts with `path`."""
    try:
        loaded = _read(path)
    except BadFile as error:
        raise BadFile(_about(path, str(error))) from None
    return evolve(loaded, warnings=tuple(_about(path, warning) for warning in dict.fromkeys(loaded.warnings)))


def _read(path: Path) -> LoadedMap | LoadedZoneMap:
    warnings: list[str] = []
    opened: dict[Path, Tileset] = {}
    root = parse(path, "map")
    layers = list(flatten(root))
    painting = read_painting(root, layers, warnings)
    tilesets = read_tilesets(root, opened)
    warnings += tilesets.missing_images()
    warnings += [warning for layer in layers for warning in layer.node.missing_images()]
    objects = list(read_objects(layers, tilesets, opened))
    kinds = {item.kind for item in objects if item.visible}
    # Lanes mean a campaign's grid, whatever else has been drawn on it.
    if "zone" in kinds and "lane" not in kinds:
        chart = read_zone_chart(objects, whole(painting.layout.size), painting.corner, warnings)
        picture = read_picture(root, layers, painting, tilesets, objects, warnings)
        return LoadedZoneMap(evolve(chart, picture=picture), tuple(warnings))
    board = Board(painting.layout, read_terrain(root, painting, tilesets, warnings))
    lanes = read_lanes(objects, board, painting.corner, warnings)
    coasts = read_coasts(objects, painting.corner, warnings)
    features = read_features(objects, board, painting.corner, warnings)
    picture = read_picture(root, layers, painting, tilesets, objects, warnings)
    return LoadedMap(evolve(board, lanes=lanes, coasts=coasts, picture=picture), tuple(warnings), features)


def _about(path: Path, message: str) -> str:
    """A message about a tileset or template names the map first."""
    return message if message.startswith(f"{path}:") else f"{path}: in {message}"
