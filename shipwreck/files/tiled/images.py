"""The image files that a map shows."""

import re
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path
from typing import IO

from PIL import Image, ImageChops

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


def image_size(node: Node) -> tuple[int, int]:
    """The size of an <image>'s file, or 0 by 0 if it cannot be read. Drawing it will say why."""
    with suppress(NoPicture, BadFile), _opened(node) as image:
        return image.size
    return 0, 0


def read_images(nodes: Iterable[Node]) -> dict[Node, Image.Image]:
    """Each <image> in RGBA. Every header is checked against the limit before any pixels are read."""
    keys = {node: (node.linked_file("source"), colour_of(node, "trans")) for node in nodes}
    if any(node.get("source") and not path for node, (path, _) in keys.items()):
        # A missing image has had its warning, shown or not.
        raise NoPicture
    distinct, pixels = {key: node for node, key in keys.items()}, 0
    for node in distinct.values():
        with _opened(node) as image:
            pixels += image.width * image.height
        if pixels > MOST_IMAGE_PIXELS:
            raise _too_large(node)
    images = {key: _load(node, key[1]) for key, node in distinct.items()}
    return {node: images[key] for node, key in keys.items()}


@contextmanager
def _opened(node: Node) -> Iterator[Image.Image]:
    """The file of an <image>. A failure to read it, now or within the block, raises NoPicture."""
    try:
        with open_image(node.linked_file("source") or BytesIO()) as image:
            yield image
    except Image.DecompressionBombError:
        raise _too_large(node) from None
    except Exception:
        # Pillow's readers raise errors of many kinds.
        problem = f"the image {quoted(node.get('source'))} cannot be read, so the chart is drawn plain."
        raise NoPicture(node.message(f"{problem} Save it again as a PNG or JPEG file.")) from None


def _load(node: Node, clear: Colour | None) -> Image.Image:
    with _opened(node) as file:
        # A scan in 16-bit grey would be clipped to white.
        image = (file.point(lambda grey: grey / 257) if file.mode == "I;16" else file).convert("RGBA")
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
