"""Tiled's XML and JSON files, read into nodes."""

import json
from pathlib import Path
from typing import Any
from xml.parsers import expat

from shipwreck.files.reading import MEGABYTE, read_text
from shipwreck.files.tiled.nodes import Node, quoted
from shipwreck.rules.errors import BadFile

LARGEST_FILE = 16 * MEGABYTE
MOST_ELEMENTS = 500_000
DEEPEST_NESTING = 64
_SAVE_AGAIN = "Restore a good copy, or save it again from Tiled."


def parse(path: Path, expected: str) -> Node:
    """The root of a file that should hold a `map`, a `tileset` or a `template`."""
    text = read_text(path, LARGEST_FILE)
    if not text.strip():
        raise BadFile(f"{path}: the file is empty. {_SAVE_AGAIN}")
    is_json = text.lstrip().startswith("{")
    root = _parse_json(path, text, expected) if is_json else _parse_xml(path, text)
    if root.tag != expected:
        found = f"a Tiled {root.tag}" if root.tag in ("map", "tileset", "template") else quoted(root.tag)
        fix = "Open the map's .tmx file instead." if expected == "map" else "Choose the right file in Tiled."
        raise BadFile(f"{path}: this file holds {found}, not a {expected}. {fix}")
    if is_json and expected == "map":
        raise BadFile(f"{path}: maps in JSON cannot be read. In Tiled, use File > Save As and choose .tmx.")
    return root


def _parse_xml(path: Path, text: str) -> Node:
    # XML allows nothing before its declaration, but a pasted file often starts with a blank line.
    body = text.lstrip()
    skipped = text.count("\n", 0, len(text) - len(body))
    parser = expat.ParserCreate()
    document = Node("document", {}, path)
    unclosed = [document]
    # Counted before any are built, so that a file with too many is refused at once.
    count = body.count("<") - body.count("</")

    def refusal(message: str) -> BadFile:
        return BadFile(f"{path}: line {parser.CurrentLineNumber + skipped}: {message}")

    def start(tag: str, attributes: dict[str, str]) -> None:
        if count > MOST_ELEMENTS:
            raise refusal(f"more than {MOST_ELEMENTS:,} elements. Set the map's Tile Layer Format to CSV.")
        if len(unclosed) > DEEPEST_NESTING:
            raise refusal(f"nested more than {DEEPEST_NESTING} deep. Use fewer groups within groups.")
        node = Node(tag, attributes, path, parser.CurrentLineNumber + skipped)
        unclosed[-1].children.append(node)
        unclosed.append(node)

    def characters(data: str) -> None:
        if not (data.isspace() and unclosed[-1].children):
            unclosed[-1].text += data

    def entity(*_: object) -> None:
        raise refusal("it declares an XML entity, which Tiled never does. Remove the <!DOCTYPE> block.")

    parser.buffer_size = MEGABYTE
    parser.buffer_text = True
    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: unclosed.pop()
    parser.CharacterDataHandler = characters
    parser.EntityDeclHandler = entity
    try:
        parser.Parse(body, True)
    except expat.ExpatError as error:
        raise refusal(f"not valid XML ({expat.ErrorString(error.code)}). {_SAVE_AGAIN}") from None
    return document.children[0]


def _parse_json(path: Path, text: str, expected: str) -> Node:
    try:
        fields = json.loads(text)
        return _from_json(str(fields.get("type", expected)), fields, path)
    except json.JSONDecodeError as error:
        raise BadFile(f"{path}: line {error.lineno}: not valid JSON ({error.msg}). {_SAVE_AGAIN}") from None
    except (AttributeError, KeyError, RecursionError, TypeError, ValueError):
        raise BadFile(f"{path}: this JSON is not laid out as a Tiled {expected}. {_SAVE_AGAIN}") from None


def _from_json(tag: str, fields: dict[str, Any], path: Path) -> Node:
    """The node that the same thing would give if it were saved as XML."""
    plain = {key: str(value) for key, value in fields.items() if isinstance(value, str | int | float)}
    node = Node(tag, plain, path)
    for key, value in fields.items():
        match key:
            case "object" | "tileset" | "tileoffset":
                node.children.append(_from_json(key, value, path))
            case "tiles":
                node.children += [_from_json("tile", tile, path) for tile in value]
            case "properties":
                entries = [_from_json("property", entry, path) for entry in value]
                node.children.append(Node(key, {}, path, children=entries))
            case "image":
                size = {side: plain[key + side] for side in ("width", "height") if key + side in plain}
                trans = plain.get("transparentcolor", "")
                node.children.append(Node(key, {"source": str(value), "trans": trans, **size}, path))
            case "polygon" | "polyline":
                points = " ".join(f"{point['x']},{point['y']}" for point in value)
                node.children.append(Node(key, {"points": points}, path))
            case "ellipse" | "capsule" | "point" if value:
                node.children.append(Node(key, {}, path))
    return node
