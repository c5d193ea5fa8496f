"""The one pass that checks a map and rewrites it in the part of Tiled's format that pytmx reads rightly."""

from collections.abc import Iterator
from functools import cache
from xml.etree.ElementTree import Element, SubElement

from attrs import evolve, frozen

from shipwreck.files.tiled.images import image_size
from shipwreck.files.tiled.layer_data import blocks, checked_gid, plain_data
from shipwreck.files.tiled.nodes import MOST, Node, quoted
from shipwreck.files.tiled.parsing import parse
from shipwreck.rules.board import Point
from shipwreck.rules.errors import BadFile

MOST_CELLS = 2_000_000
MOST_TILESETS = 100
# pytmx holds a copy for each use of a tileset, template or tile, so a small file could fill the memory.
MOST_ENTRIES = 500_000
"""Tiles, objects and their properties, counted at each use."""
MOST_POINTS = 4_000_000
"""Of all polygons and polylines, counted at each use."""

CUSTOM = "custom:"
"""Leads the name of each custom property, since pytmx refuses such names as `type` and `width`."""
TILE_NUMBER = (1 << 28) - 1
THIRD_TURN = 1 << 28
"""The bit of a gid that turns a hex by 120 degrees. pytmx takes it for part of the tile's number."""
_FLAGS = 0b1111 << 28
_SHAPES = ("point", "ellipse", "capsule", "polygon", "polyline", "text")


@frozen
class Layer:
    """A layer of any kind, with the offset and visibility that its groups give it."""

    node: Node
    groups: tuple[Node, ...]
    offset: Point
    visible: bool


def check_cell_count(root: Node, count: int) -> None:
    if count > MOST_CELLS:
        raise root.error(f"its tile layers hold more than {MOST_CELLS:,} cells. Use fewer or smaller layers.")


class NormalMap:
    """A map as one XML tree, `xml`, with no groups, chunks, templates, images or links to other files.

    A layer's attribute `layer` is its index in `layers`, and any other element's `node` is its index in
    `nodes`. An object whose geometry cannot be read has a `fault`, to be raised only if that is needed.
    """

    def __init__(self, root: Node, warnings: list[str]) -> None:
        self.root, self.xml, self.layers = root, Element("map"), list(_ungrouped(root))
        self.nodes: list[Node] = []
        self._warnings, self._parse, self._entries, self._points = warnings, cache(parse), 0, 0
        self._property_counts: dict[int, int] = {}
        self._gid_bases: dict[tuple[tuple[int, Node], ...], int] = {}
        self._add_tile_layers(root)
        self._add_tilesets(root)
        for index, layer in enumerate(self.layers):
            self._warn_of_missing_images(layer.node)
            group = SubElement(self.xml, "objectgroup", layer=str(index))
            for node in layer.node.all("object"):
                self._add_object(group, node)

    def _add_tile_layers(self, root: Node) -> None:
        """Each chunk becomes a layer. Hidden layers are left out unread."""
        cells = 0
        for index, layer in enumerate(self.layers):
            for block, box in blocks(layer.node, root) if layer.node.tag == "layer" and layer.visible else ():
                check_cell_count(root, cells := cells + box["width"] * box["height"])
                element = SubElement(self.xml, "layer", {key: str(box[key]) for key in box}, layer=str(index))
                element.append(plain_data(layer.node, block, **box))

    def _add_tilesets(self, root: Node) -> int:
        """Embeds those of the map or of a template. Returns what to add to a gid in that file."""
        if len(root.all("tileset")) > MOST_TILESETS:
            raise root.error(f"it has more than {MOST_TILESETS} tilesets. Remove those that it does not use.")
        tilesets: dict[int, Node] = {}
        for entry in root.all("tileset"):
            if (first := entry.integer("firstgid", 1)) in tilesets:
                raise entry.error(f"another tileset also has firstgid {first}. Remove one, or renumber it.")
            tilesets[first] = self._linked(entry, "source", "tileset") if entry.get("source") else entry
        if (key := tuple(tilesets.items())) not in self._gid_bases:
            # A template numbers its tiles afresh, so it gets a range above the 32 bits of the map's gids.
            base = self._gid_bases[key] = len(self._gid_bases) << 32
            for first, node in tilesets.items():
                end = min((other for other in tilesets if other > first), default=TILE_NUMBER)
                self._add_tileset(node, base + first, end - first)
        return self._gid_bases[key]

    def _add_tileset(self, node: Node, first: int, room: int) -> None:
        """Tiles with an id of `room` or more are left out, since their gids belong to the next tileset."""
        element, seen = self._add(self.xml, node, firstgid=first, tilecount=_tile_count(node)), set()
        self._warn_of_missing_images(node)
        for tile in node.all("tile"):
            if (index := tile.integer("id", 0)) in seen:
                raise tile.error("another tile in this tileset has the same id. Remove one, or renumber it.")
            seen.add(index)
            self._warn_of_missing_images(tile)
            if index < room:
                self._add(element, tile, id=index)
                self._property_counts[first + index] = len(tile.properties)

    def _add_object(self, group: Element, node: Node) -> None:
        gid = _gid(node)
        if node.get("template"):
            template = self._linked(node, "template", "template")
            if not (model := template.first("object")):
                raise template.error("it holds no object. Save the template again from Tiled.")
            if not gid and _gid(model):
                gid = self._add_tilesets(template) + _gid(model)
            # The object's own attributes and children come later, and so win.
            attributes = model.attributes | node.attributes | {"type": node.kind or model.kind}
            node = evolve(node, attributes=attributes, children=model.children + node.children)
        shape = next((child for child in reversed(node.children) if child.tag in _SHAPES and not gid), node)
        self._entries += self._property_counts.get(gid & ~_FLAGS, 0)
        element = self._add(group, node, gid=gid, visible=node.visible, shape=shape.tag, fault="")
        points = shape.get("points").split() if shape.tag in ("polygon", "polyline") else []
        self._points += len(points)
        if self._points > MOST_POINTS:
            raise node.error("the objects are too many or too intricate. Use fewer, simpler shapes.")
        size = () if shape.tag == "polyline" else ("width", "height")
        try:
            element.attrib |= {key: str(node.number(key)) for key in ("x", "y", "rotation", *size)}
            for pair in points:
                for part in pair.partition(",")[::2]:
                    node.to_number(part, f"part of its corner {quoted(pair)}")
            if points:
                SubElement(element, shape.tag, points=shape.get("points"))
        except BadFile as error:
            element.set("fault", str(error))

    def _add(self, parent: Element, node: Node, **attributes: object) -> Element:
        """A new child of `parent` with the node's tag, class and properties, and `attributes`."""
        self._entries += 1 + len(node.properties)
        if self._entries > MOST_ENTRIES:
            raise self.root.error(
                f"it has more than {MOST_ENTRIES:,} tiles, objects and properties, counting each use of a "
                "tileset, template or tile. Remove those that it does not need."
            )
        attributes |= {"node": len(self.nodes), "type": node.kind}
        self.nodes.append(node)
        element = SubElement(parent, node.tag, {key: str(value) for key, value in attributes.items()})
        properties = SubElement(element, "properties")
        for name, value in node.properties.items():
            SubElement(properties, "property", name=CUSTOM + name, value=value)
        return element

    def _linked(self, node: Node, key: str, expected: str) -> Node:
        if path := node.linked_file(key):
            return self._parse(path, expected)
        raise node.error(
            f"the file {quoted(node.get(key))} is missing. Copy it there (the path starts from this file's "
            "folder), or open the map in Tiled and locate it."
        )

    def _warn_of_missing_images(self, node: Node) -> None:
        self._warnings += [
            node.message(f"the image {quoted(source)} is missing. Copy it there, or locate it in Tiled.")
            for image in node.all("image")
            if (source := image.get("source")) and not image.linked_file("source")
        ]


def _ungrouped(parent: Node, groups: tuple[Node, ...] = (), offset: Point = (0, 0)) -> Iterator[Layer]:
    """The layers at any depth, from the bottom up."""
    for node in parent.children:
        if node.tag in ("layer", "objectgroup", "imagelayer", "group"):
            moved = offset[0] + node.number("offsetx"), offset[1] + node.number("offsety")
            if node.tag == "group":
                yield from _ungrouped(node, (*groups, node), moved)
            else:
                yield Layer(node, groups, moved, all(each.visible for each in (*groups, node)))


def _gid(item: Node) -> int:
    """The gid of an object, or 0 if it shows no tile."""
    gid = int(checked_gid(item.get("gid") or "0", item))
    return gid & ~THIRD_TURN if gid & TILE_NUMBER else 0


def _tile_count(tileset: Node) -> int:
    """How many tiles are cut from its one image; 0 for a collection of images.

    The image may have grown since the tileset was saved, and Tiled then cuts more tiles from it.
    """
    if not (image := tileset.first("image")):
        return 0
    width, height = (image.integer(side, 0, default=0) for side in ("width", "height"))
    stated = tileset.integer("tilecount", 0, default=0) or _tiles_in(tileset, (width, height))
    # With neither a count nor an image size, no tile can be called unknown.
    return max(stated, _tiles_in(tileset, image_size(image))) or MOST


def _tiles_in(tileset: Node, size: tuple[int, int]) -> int:
    margin, spacing = (tileset.integer(key, 0, default=0) for key in ("margin", "spacing"))
    across, down = (
        max(0, length - margin + spacing) // (tileset.integer(key, 1, default=MOST) + spacing)
        for key, length in zip(("tilewidth", "tileheight"), size, strict=True)
    )
    return across * down
