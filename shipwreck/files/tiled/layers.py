"""A map's layers, lifted out of their groups."""

from collections.abc import Iterator

from attrs import frozen

from shipwreck.files.tiled.nodes import Node
from shipwreck.rules.board import Point


@frozen
class Layer:
    node: Node
    offset: Point
    visible: bool
    groups: tuple[Node, ...]


def flatten(
    parent: Node, offset: Point = (0, 0), visible: bool = True, groups: tuple[Node, ...] = ()
) -> Iterator[Layer]:
    """From the bottom up. A group passes its offset and visibility to all that it holds."""
    for node in parent.children:
        if node.tag in ("layer", "objectgroup", "imagelayer", "group"):
            moved = offset[0] + node.number("offsetx"), offset[1] + node.number("offsety")
            if node.tag == "group":
                yield from flatten(node, moved, visible and node.visible, (*groups, node))
            else:
                yield Layer(node, moved, visible and node.visible, groups)
