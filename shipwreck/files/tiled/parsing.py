"""Tiled's XML and JSON files, read into nodes."""

import json
import re
from contextlib import suppress
from pathlib import Path
from xml.parsers import expat

from shipwreck.files.reading import MEGABYTE, UTF8, WrongEncoding, read_bytes, read_text
from shipwreck.files.tiled.json_format import node_from_json
from shipwreck.files.tiled.nodes import DEEPEST_NESTING, Node, quoted
from shipwreck.rules.errors import BadFile

LARGEST_FILE = 16 * MEGABYTE
MOST_ELEMENTS = 500_000
_SAVE_AGAIN = "Restore a good copy, or save it again from Tiled."


def is_tiled_file(path: Path) -> bool:
    """Goes by the name's ending, but looks inside a `.json` file, which could be a saved game."""
    if path.suffix.casefold() == ".json":
        with suppress(BadFile):
            data = read_bytes(path, LARGEST_FILE)
            return all(re.search(rb'"%s"\s*:' % key, data) for key in (b"tilewidth", b"tileheight"))
    return path.suffix.casefold() in (".tmx", ".tmj", ".tsx", ".tsj")


def parse(path: Path, expected: str, encoding: str | None = None) -> Node:
    """The root of a file that should hold a `map`, a `tileset` or a `template`.

    `encoding` is None where the user has no way to name one. The file must then be UTF-8, as Tiled saves it.
    """
    try:
        text = read_text(path, LARGEST_FILE, encoding or UTF8)
    except WrongEncoding as error:
        if encoding:
            raise
        raise BadFile(f"{error.cause} Open it in a text editor, and save it as UTF-8.") from None
    if not text.strip():
        raise BadFile(f"{path}: the file is empty. {_SAVE_AGAIN}")
    is_json = text.lstrip().startswith("{")
    root = _parse_json(path, text, expected) if is_json else _parse_xml(path, text)
    if root.tag != expected:
        found = f"a Tiled {root.tag}" if root.tag in ("map", "tileset", "template") else quoted(root.tag)
        fix = "Open the map's own file instead." if expected == "map" else "Choose the right file in Tiled."
        raise BadFile(f"{path}: this file holds {found}, not a {expected}. {fix}")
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
        return node_from_json(str(fields.get("type", expected)), fields, path)
    except json.JSONDecodeError as error:
        raise BadFile(f"{path}: line {error.lineno}: not valid JSON ({error.msg}). {_SAVE_AGAIN}") from None
    except (AttributeError, KeyError, RecursionError, TypeError, ValueError):
        raise BadFile(f"{path}: this JSON is not laid out as a Tiled {expected}. {_SAVE_AGAIN}") from None
