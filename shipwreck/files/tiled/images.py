"""The image files that a map shows."""

import re
import warnings
from collections.abc import Iterable
from pathlib import Path
from typing import IO

from PIL import Image, ImageChops

from shipwreck.files.tiled.finding import find_file
from shipwreck.files.tiled.nodes import Node, quoted
from shipwreck.rules.errors import BadFile

MOST_IMAGE_PIXELS = 50_000_000
# Pillow knows other formats, and hands some of them to other programs.
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF")

Colour = tuple[int, int, int, int]


class NoPicture(Exception):
    """The map can be played, but not shown as it is in Tiled. Any arguments are warnings."""


def open_image(file: Path | IO[bytes]) -> Image.Image:
    """Reads only the header. Callers have limits of their own, below the one that Pillow warns of."""
    with warnings.catch_warnings(action="ignore"):
        return Image.open(file, formats=_FORMATS)


def colour_of(node: Node, key: str) -> Colour | None:
    """Tiled writes #RRGGBB or #AARRGGBB, and sometimes leaves out the #."""
    if not (text := node.get(key)):
        return None
    if not re.fullmatch(r"#?([0-9a-fA-F]{2}){3,4}", text):
        raise node.error(f"{key} is {quoted(text)}, which is not a colour. Write one like #a8cbdc.")
    alpha, red, green, blue = bytes.fromhex(text.lstrip("#").rjust(8, "f"))
    return red, green, blue, alpha


def read_images(nodes: Iterable[Node]) -> dict[Node, Image.Image]:
    """Each <image> in RGBA. Every header is checked before any pixels are read."""
    keys = {node: (_path(node), colour_of(node, "trans")) for node in nodes}
    distinct = {key: node for node, key in keys.items()}
    pixels = 0
    for (path, _), node in distinct.items():
        pixels += _pixels(node, path)
        if pixels > MOST_IMAGE_PIXELS:
            raise _too_large(node)
    images = {key: _load(node, *key) for key, node in distinct.items()}
    return {node: images[key] for node, key in keys.items()}


def _path(node: Node) -> Path:
    if not node.get("source"):
        raise _unreadable(node)
    if path := find_file(node.get("source"), node.file.parent):
        return path
    # Missing images have had their warning, shown or not.
    raise NoPicture


def _pixels(node: Node, path: Path) -> int:
    try:
        with open_image(path) as image:
            return image.width * image.height
    except Image.DecompressionBombError:
        raise _too_large(node) from None
    except Exception:
        # Pillow's readers raise errors of many kinds.
        raise _unreadable(node) from None


def _load(node: Node, path: Path, clear: Colour | None) -> Image.Image:
    try:
        with open_image(path) as file:
            # A scan in 16-bit grey would be clipped to white.
            image = (file.point(lambda grey: grey / 257) if file.mode == "I;16" else file).convert("RGBA")
    except Exception:
        raise _unreadable(node) from None
    if clear:
        red, green, blue = (
            image.getchannel(band).point([255 * (level != clear[band]) for level in range(256)])
            for band in range(3)
        )
        kept = ImageChops.lighter(ImageChops.lighter(red, green), blue)
        image.putalpha(ImageChops.darker(image.getchannel("A"), kept))
    return image


def _too_large(node: Node) -> BadFile:
    return node.error(
        f"with {quoted(node.get('source'))}, the map's images have more than {MOST_IMAGE_PIXELS:,} pixels. "
        "Scale it down, or hide its layer."
    )


def _unreadable(node: Node) -> NoPicture:
    return NoPicture(
        node.remark(
            f"the image {quoted(node.get('source'))} cannot be read, so the chart is drawn plain. "
            "Save it again as a PNG or JPEG file."
        )
    )
