"""Tiled's JSON, turned into the nodes that the same thing gives when it is saved as XML."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from shipwreck.files.tiled.nodes import DEEPEST_NESTING, Node
from shipwreck.rules.errors import BadFile

Fields = dict[str, Any]

_LAYER_TAGS = {"tilelayer": "layer"}
_LIST_TAGS = {"tilesets": "tileset", "objects": "object"}


def node_from_json(tag: str, fields: Fields, path: Path, depth: int = 0) -> Node:
    """Raises AttributeError, KeyError, TypeError or ValueError if the fields are not laid out as Tiled's."""
    if depth > DEEPEST_NESTING:
        raise BadFile(f"{path}: nested more than {DEEPEST_NESTING} deep. Use fewer groups within groups.")
    node = Node(tag, _attributes(fields), path)
    if tag not in ("object", "tile", "property"):
        # Only on those is `type` the user's own word.
        node.attributes.pop("type", None)
    node.children += [node_from_json(*part, path, depth + 1) for part in _parts(fields)]
    node.children += _leaves(node, fields)
    return node


def _attributes(fields: Fields) -> dict[str, str]:
    return {
        key: str(value).lower() if isinstance(value, bool) else str(value)
        for key, value in fields.items()
        if isinstance(value, str | int | float) and key != "data"
    }


def _parts(fields: Fields) -> Iterator[tuple[str, Fields]]:
    """The tag and fields of each child that is an object in JSON too."""
    for key, value in fields.items():
        match key:
            case "object" | "tileset" | "tileoffset":
                yield key, value
            case "tilesets" | "objects":
                yield from ((_LIST_TAGS[key], each) for each in value)
            case "layers":
                yield from ((_LAYER_TAGS.get(each["type"], each["type"]), each) for each in value)
    yield from (("tile", tile) for tile in _tiles(fields))


def _tiles(tileset: Fields) -> list[Fields]:
    if isinstance(tiles := tileset.get("tiles", {}), list):
        return tiles
    # Before 1.2, Tiled kept tiles and their properties in two tables, by id.
    properties = tileset.get("tileproperties", {})
    return [{"id": id, "properties": properties.get(id, {})} | tiles.get(id, {}) for id in tiles | properties]


def _leaves(node: Node, fields: Fields) -> Iterator[Node]:
    """The children that JSON spells otherwise than XML."""
    path, plain = node.file, node.attributes
    for key, value in fields.items():
        match key:
            case "properties" if value:
                # Before 1.2, they were a table of values by name.
                if isinstance(value, dict):
                    value = [{"name": name, "value": value[name]} for name in value]
                entries = [Node("property", _attributes(entry), path) for entry in value]
                yield Node(key, {}, path, children=entries)
            case "image" if value:
                size = {side: plain[key + side] for side in ("width", "height") if key + side in plain}
                yield Node(key, {"source": str(value), "trans": node.get("transparentcolor"), **size}, path)
            case "polygon" | "polyline":
                yield Node(key, {"points": " ".join(f"{point['x']},{point['y']}" for point in value)}, path)
            case "ellipse" | "capsule" | "point" if value:
                yield Node(key, {}, path)
            case "text":
                yield Node(key, _attributes(value), path, text=str(value.get("text", "")))
    if node.tag == "layer" and fields.keys() & {"data", "chunks"}:
        chunks = [
            Node("chunk", _attributes(chunk), path, text=_cells(chunk["data"]))
            for chunk in fields.get("chunks", ())
        ]
        how = {"encoding": node.get("encoding") or "csv", "compression": node.get("compression")}
        yield Node("data", how, path, children=chunks, text=_cells(fields.get("data", "")))


def _cells(data: str | list[int]) -> str:
    return data if isinstance(data, str) else ",".join(map(str, data))
