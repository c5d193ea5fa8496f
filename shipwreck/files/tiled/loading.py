"""From a map file to a board or a chart of zones: parse it, normalise it, have pytmx read it, and build."""

from pathlib import Path

from attrs import evolve, frozen

from shipwreck.files.tiled.contents import MapContents
from shipwreck.files.tiled.features import Feature, read_coasts, read_features
from shipwreck.files.tiled.grid import fit_grid, read_terrain, stated_layout
from shipwreck.files.tiled.lanes import read_lanes
from shipwreck.files.tiled.normalising import NormalMap
from shipwreck.files.tiled.parsing import parse
from shipwreck.files.tiled.picture import read_picture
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
    """As `load_any_map`, but a map of zones is refused."""
    loaded = load_any_map(path)
    if isinstance(loaded, LoadedZoneMap):
        raise BadFile(
            f"{path}: this is a map of sea zones, and a grid of squares or hexes is needed here. "
            "Choose another map, or hide its zones in Tiled."
        )
    return loaded


def load_zone_map(path: Path) -> LoadedZoneMap:
    """As `load_any_map`, but a grid is refused."""
    loaded = load_any_map(path)
    if isinstance(loaded, LoadedMap):
        raise BadFile(
            f"{path}: this is a {loaded.board.layout.grid} grid, and a map of sea zones is needed here. "
            "Choose another map, or draw visible polygons with a Name and the Class 'zone'."
        )
    return loaded


def load_any_map(path: Path, encoding: str | None = None) -> LoadedMap | LoadedZoneMap:
    """Raises BadFile for a map that cannot be played. Its message, and every warning, starts with `path`."""
    try:
        loaded = _read(path, encoding)
    except BadFile as error:
        raise BadFile(_about(path, str(error))) from None
    return evolve(loaded, warnings=tuple(_about(path, warning) for warning in dict.fromkeys(loaded.warnings)))


def _read(path: Path, encoding: str | None) -> LoadedMap | LoadedZoneMap:
    warnings: list[str] = []
    root = parse(path, "map", encoding)
    layout = stated_layout(root)
    contents = MapContents(NormalMap(root, warnings))
    grid = fit_grid(root, layout, contents.cells, warnings)
    objects = list(contents.objects(grid.corner))
    kinds = {item.kind for item in objects if item.visible}
    # Lanes mean a campaign's grid, whatever else has been drawn on it.
    if "zone" in kinds and "lane" not in kinds:
        chart = read_zone_chart(objects, grid.layout.size, warnings)
        picture = read_picture(contents, grid, objects, warnings)
        return LoadedZoneMap(evolve(chart, picture=picture), tuple(warnings))
    board = Board(grid.layout, read_terrain(root, grid, warnings))
    lanes = read_lanes(objects, board, warnings)
    coasts = read_coasts(objects, warnings)
    features = read_features(objects, board, warnings)
    picture = read_picture(contents, grid, objects, warnings)
    return LoadedMap(evolve(board, lanes=lanes, coasts=coasts, picture=picture), tuple(warnings), features)


def _about(path: Path, message: str) -> str:
    """`message`, led by the map's path even if it is about a tileset or template."""
    return message if message.startswith(f"{path}:") else f"{path}: in {message}"
