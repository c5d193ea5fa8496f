"""A copy of a map to edit, with the tilesets, templates and images that it needs."""

from collections.abc import Iterator
from pathlib import Path

from shipwreck.files.reading import MEGABYTE, read_bytes
from shipwreck.files.tiled.nodes import Node
from shipwreck.files.tiled.parsing import parse
from shipwreck.files.writing import WriteFailed, write_atomically
from shipwreck.rules.errors import BadFile

_LARGEST = 200 * MEGABYTE
_LINKS = {"tileset": ("source", "tileset"), "object": ("template", "template"), "image": ("source", "")}


def copy_map(path: Path, folder: Path) -> Path:
    """Returns the new map's path. Nothing is overwritten."""
    home, copies = path.parent.resolve(), {folder / path.name: read_bytes(path, _LARGEST)}
    for file in _needed(parse(path, "map"), set()):
        if not file.is_relative_to(home):
            raise BadFile(f"{path}: it uses {file}, outside its own folder. Use File > Save As in Tiled.")
        copies[folder / file.relative_to(home)] = read_bytes(file, _LARGEST)
    for target, data in copies.items():
        if target.exists() and read_bytes(target, _LARGEST) != data:
            raise BadFile(f"{target}: exists already, and a copy never overwrites. Choose another folder.")
    for target, data in copies.items():
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise WriteFailed(target, error) from None
        write_atomically(target, data)
    return folder / path.name


def _needed(node: Node, seen: set[Path]) -> Iterator[Path]:
    key, kind = _LINKS.get(node.tag, ("", ""))
    if (found := node.linked_file(key)) and (file := found.resolve()) not in seen:
        seen.add(file)
        yield file
        if kind:
            yield from _needed(parse(file, kind), seen)
    for child in node.children:
        yield from _needed(child, seen)
