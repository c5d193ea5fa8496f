"""Writes a board and its objects as a Tiled map, with a tileset to match."""

from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import Literal
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import pygame
from attrs import Factory, frozen

from shipwreck.art import theme
from shipwreck.rules.board import Board, Grid, Layout, Point, Terrain

# The loader knows a plain tileset by these colours, so they must not follow the theme.
_COLOURS = {Terrain.DEEP: (168, 203, 220), Terrain.SHALLOW: (229, 241, 230), Terrain.LAND: (234, 213, 158)}

Form = Literal["point", "polyline", "polygon"]


@frozen
class Drawing:
    """One object."""

    kind: str
    name: str
    form: Form
    points: Sequence[Point]
    properties: Mapping[str, int | str] = Factory(dict)


def write_map(path: Path, board: Board, tileset: str, layers: Mapping[str, Sequence[Drawing]]) -> None:
    layout = board.layout
    root = _map(layout)
    _add(root, "tileset", firstgid=1, source=tileset)
    tiles = [str(list(_COLOURS).index(terrain) + 1) for terrain in board.terrain]
    rows = (",".join(tiles[n : n + layout.columns]) for n in range(0, len(tiles), layout.columns))
    data = _add(_add(root, "layer", id=1, name="Terrain", **_size(layout)), "data", encoding="csv")
    data.text = "\n" + ",\n".join(rows) + "\n"
    _add_layers(root, layers)
    _save(root, path)


def write_objects(path: Path, layout: Layout, layers: Mapping[str, Sequence[Drawing]]) -> None:
    """Writes a map that has object layers and no tiles."""
    root = _map(layout)
    root.set("backgroundcolor", "#" + bytes(theme.WATER).hex())
    _add_layers(root, layers)
    _save(root, path)


def _size(layout: Layout) -> dict[str, int]:
    return {"width": layout.columns, "height": layout.rows}


def _map(layout: Layout) -> Element:
    grid: dict[str, object] = {"orientation": "orthogonal"}
    if layout.grid is Grid.HEX:
        grid = {
            "orientation": "hexagonal",
            "hexsidelength": layout.hex_side,
            "staggeraxis": layout.stagger_axis,
            "staggerindex": "odd" if layout.stagger_odd else "even",
        }
    return _root("map", layout, **grid, **_size(layout), renderorder="right-down", infinite=0)


def _add_layers(root: Element, layers: Mapping[str, Sequence[Drawing]]) -> None:
    ids = count(1)
    for number, (name, drawings) in enumerate(layers.items(), start=2):
        group = _add(root, "objectgroup", id=number, name=name)
        for drawing in drawings:
            _add_object(group, next(ids), drawing)
    root.attrib |= {"nextlayerid": str(len(layers) + 2), "nextobjectid": str(next(ids))}


def write_tileset(path: Path, layout: Layout) -> None:
    """Writes a tileset and its PNG, with a tile for each terrain in the shape of the layout's cells."""
    picture = pygame.Surface((layout.tile_width * len(_COLOURS), layout.tile_height), pygame.SRCALPHA)
    root = _root("tileset", layout, name=path.stem, tilecount=len(_COLOURS), columns=len(_COLOURS))
    _add(root, "image", source=f"{path.stem}.png", width=picture.width, height=picture.height)
    left, top = layout.origin(0, 0)
    for n, (terrain, colour) in enumerate(_COLOURS.items()):
        corners = [(x - left + n * layout.tile_width, y - top) for x, y in layout.corners(0, 0)]
        pygame.draw.polygon(picture, colour, corners)
        _add_properties(_add(root, "tile", id=n), {"terrain": terrain.value})
    pygame.image.save(picture, path.with_suffix(".png"))
    _save(root, path)


def _add_object(group: Element, number: int, drawing: Drawing) -> None:
    points = [(round(x), round(y)) for x, y in drawing.points]
    left, top = points[0]
    name = {"name": drawing.name} if drawing.name else {}
    element = _add(group, "object", id=number, **name, type=drawing.kind, x=left, y=top)
    if drawing.properties:
        _add_properties(element, drawing.properties)
    form = _add(element, drawing.form)
    if drawing.form != "point":
        form.set("points", " ".join(f"{x - left},{y - top}" for x, y in points))


def _add_properties(parent: Element, properties: Mapping[str, int | str]) -> None:
    group = _add(parent, "properties")
    for name, value in properties.items():
        _add(group, "property", name=name, **({"type": "int"} if isinstance(value, int) else {}), value=value)


def _root(tag: str, layout: Layout, **attributes: object) -> Element:
    tile = {"tilewidth": layout.tile_width, "tileheight": layout.tile_height}
    return Element(tag, {key: str(value) for key, value in ({"version": "1.10"} | attributes | tile).items()})


def _add(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {key: str(value) for key, value in attributes.items()})


def _save(root: Element, path: Path) -> None:
    indent(root, " ")
    text = f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'
    path.write_text(text, encoding="utf-8", newline="\n")
