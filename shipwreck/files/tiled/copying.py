"""A copy of a map to edit, with the tilesets, templates and images that it needs."""

import os
from collections.abc import Mapping
from itertools import count
from pathlib import Path
from xml.sax.saxutils import escape

from shipwreck.files.home import ensure_folder
from shipwreck.files.reading import MEGABYTE, read_bytes
from shipwreck.files.tiled.nodes import Node
from shipwreck.files.tiled.parsing import parse
from shipwreck.files.writing import write_atomically
from shipwreck.rules.errors import BadFile

_LARGEST = 200 * MEGABYTE
_LINKS = {"tileset": ("source", "tileset"), "object": ("template", "template"), "image": ("source", "")}


def copy_map(path: Path, folder: Path) -> Path:
    """Returns the new map's path. Nothing is overwritten."""
    home, files = path.parent.resolve(), _files(path)
    for file in files:
        if not file.is_relative_to(home):
            raise BadFile(f"{path}: it uses {file}, outside its own folder. Use File > Save As in Tiled.")
    copies = {folder / file.relative_to(home): data for file, data in files.items()}
    if target := _in_the_way(copies):
        raise BadFile(f"{target}: exists already, and a copy never overwrites. Choose another folder.")
    _write(copies)
    return folder / path.name


def keep_map(path: Path, folder: Path) -> Path:
    """Returns the map's path within `folder`, copying it there unless all that it needs is there already.

    An earlier copy that is still the same is used again. Nothing is overwritten.
    """
    path = path.parent.resolve() / path.name
    # No relative link reaches another drive.
    files = {file: data for file, data in _files(path).items() if file.anchor == path.anchor}
    root = Path(os.path.commonpath([file.parent for file in files]))
    if root.is_relative_to(folder):
        return path
    for number in count(1):
        home = folder / "maps" / (f"{path.stem}-{number}" if number > 1 else path.stem)
        copies = {home / file.relative_to(root): data for file, data in files.items()}
        if not _in_the_way(copies):
            break
    _write(copies)
    return home / path.relative_to(root)


def _files(path: Path) -> dict[Path, bytes]:
    """The map and all that it needs, with any link by a full path made relative."""
    path = path.parent.resolve() / path.name
    files = {path: read_bytes(path, _LARGEST)}

    def follow(node: Node, source: Path) -> None:
        key, kind = _LINKS.get(node.tag, ("", ""))
        if found := node.linked_file(key):
            file, written = found.resolve(), node.get(key)
            if Path(written).is_absolute() and file.anchor == source.anchor:
                relative = Path(os.path.relpath(file, source.parent)).as_posix()
                files[source] = files[source].replace(escape(written).encode(), escape(relative).encode())
            if file not in files:
                files[file] = read_bytes(file, _LARGEST)
                if kind:
                    follow(parse(file, kind), file)
        for child in node.children:
            follow(child, source)

    follow(parse(path, "map"), path)
    return files


def _in_the_way(copies: Mapping[Path, bytes]) -> Path | None:
    differing = (to for to, data in copies.items() if to.exists() and read_bytes(to, _LARGEST) != data)
    return next(differing, None)


def _write(copies: Mapping[Path, bytes]) -> None:
    for target, data in copies.items():
        ensure_folder(target.parent)
        write_atomically(target, data)
