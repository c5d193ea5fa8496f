"""The terrain of every space, read by pytmx from a repaired copy of the map."""

import os
from collections.abc import Mapping
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from shipwreck.files.tiled.nodes import Node, quoted
from shipwreck.files.tiled.painting import Painting
from shipwreck.files.tiled.tilesets import Tilesets
from shipwreck.rules.board import Terrain, space_name
from shipwreck.rules.errors import suggest


def read_terrain(
    root: Node, painting: Painting, tilesets: Tilesets, warnings: list[str]
) -> tuple[Terrain, ...]:
    """Row by row from A1. The top tile that has a terrain decides; without one a space is deep."""
    terrains = _tile_terrains(painting, tilesets)
    if painting.coats and not terrains:
        warnings.append(
            root.remark(
                "no painted tile has a 'terrain' property, so every space is deep. "
                "Give tiles that property in the tileset: deep, shallow or land."
            )
        )
    tiled = _open(root, _repaired(painting, terrains))
    columns, rows = painting.layout.columns, painting.layout.rows
    spaces = [Terrain.DEEP] * (columns * rows)
    for layer in tiled.layers:
        for column, row, gid in layer.iter_data():
            if properties := tiled.get_tile_properties_by_gid(gid):
                spaces[row * columns + column] = Terrain(properties["terrain"])
    return tuple(spaces)


def _tile_terrains(painting: Painting, tilesets: Tilesets) -> dict[int, Terrain]:
    """Only painted tiles are checked: a borrowed tileset may use `terrain` in its own way on the rest."""
    terrains, seen = {}, set()
    for coat in painting.coats:
        for cell, number in coat.tiles.items():
            if number in seen:
                continue
            seen.add(number)
            tile = tilesets.tile(number)
            if tile is None:
                raise coat.layer.error(
                    f"{space_name(*cell)} holds tile {number}, which is in none of the map's tilesets. "
                    "Paint that space again, or restore the tileset."
                )
            if word := tile.node.properties.get("terrain"):
                terrains[number] = _terrain(word, tile.node, space_name(*cell))
    return terrains


def _terrain(word: str, tile: Node, space: str) -> Terrain:
    try:
        return Terrain(word.casefold())
    except ValueError:
        raise tile.error(
            f"its terrain, {quoted(word)}, painted at {space}, is not deep, shallow or land. "
            + suggest(word, Terrain)
        ) from None


def _repaired(painting: Painting, terrains: Mapping[int, Terrain]) -> Element:
    """The map in the form that pytmx reads rightly: finite, ungrouped, in CSV, with one embedded tileset."""
    columns, rows = range(painting.layout.columns), range(painting.layout.rows)
    size = {"width": str(len(columns)), "height": str(len(rows))}
    root = Element("map", size)
    tileset = SubElement(root, "tileset", firstgid="1")
    for number, terrain in terrains.items():
        properties = SubElement(SubElement(tileset, "tile", id=str(number - 1)), "properties")
        SubElement(properties, "property", name="terrain", value=terrain.value)
    for coat in painting.coats:
        data = SubElement(SubElement(root, "layer", size), "data", encoding="csv")
        data.text = ",".join(str(coat.tiles.get((column, row), 0)) for row in rows for column in columns)
    return root


def _open(root: Node, repaired: Element) -> Any:
    # pytmx imports pygame, which is slow to load and prints a banner on standard output.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pytmx

    tiled = pytmx.TiledMap()
    tiled.filename = str(root.file)
    return tiled.parse_xml(repaired)
