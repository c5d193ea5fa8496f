"""Checks the data of tile layers, and reduces every encoding to the two that are safe to give to pytmx."""

import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterator
from xml.etree.ElementTree import Element

import zstandard

from shipwreck.files.tiled.nodes import MOST, Node, quoted

_SAVE_AGAIN = "Restore a good copy, or save the map again from Tiled with the Tile Layer Format set to CSV."


def checked_gid(text: str, node: Node) -> str:
    """`text`, if it is a gid: a tile's number with four high bits that flip and turn it."""
    if not (text.isdecimal() and len(text) <= 10 and int(text) < 1 << 32):
        raise node.error(
            f"{quoted(text)} is not a tile number. Correct it, or save the map again from Tiled."
        )
    return text


def blocks(layer: Node, root: Node) -> Iterator[tuple[Node, dict[str, int]]]:
    """Each chunk of a layer, or else all its data, with its x, y, width and height in cells."""
    if not (data := layer.first("data")):
        raise layer.error(f"it has no <data>. {_SAVE_AGAIN}")
    for chunk in data.all("chunk"):
        least = {"x": -MOST, "y": -MOST, "width": 1, "height": 1}
        yield chunk, {key: chunk.integer(key, least[key]) for key in least}
    unpainted = root.flag("infinite") and not data.text.strip() and not data.children
    if not data.first("chunk") and not unpainted:
        size = {side: layer.integer(side, 1, default=root.integer(side, 0)) for side in ("width", "height")}
        yield data, {"x": 0, "y": 0} | size


def plain_data(layer: Node, block: Node, x: int, y: int, width: int, height: int) -> Element:
    """A block as <data> in CSV or uncompressed Base64 that holds exactly `width` by `height` gids."""
    data, count = layer.all("data")[0], width * height
    element = Element("data", encoding=data.word("encoding") or "csv")
    match data.word("encoding"):
        case "" | "csv" as encoding:
            tiles = [tile.get("gid") or "0" for tile in block.all("tile")]
            gids = block.text.replace(",", " ").split() if encoding else tiles
            element.text, found = ",".join(checked_gid(gid, layer) for gid in gids), len(gids)
        case "base64":
            packed = _inflated(layer, block.text, data.word("compression"), 4 * (count + 1))
            element.text, found = b64encode(packed).decode(), len(packed) // 4
        case other:
            raise layer.error(f"its encoding, {quoted(other)}, is not one of Tiled's. {_SAVE_AGAIN}")
    if found != count:
        part = "it" if block is data else f"its chunk at {x},{y}"
        held = "more than that" if data.get("compression") and found > count else found
        raise layer.error(
            f"{part} should hold {count} cells ({width} by {height}) but holds {held}. {_SAVE_AGAIN}"
        )
    return element


def _inflated(layer: Node, text: str, compression: str, limit: int) -> bytes:
    """At most `limit` bytes. pytmx has no such limit, so a small file could fill the memory."""
    damaged = layer.error(f"its tile data is damaged. {_SAVE_AGAIN}")
    try:
        packed = b64decode("".join(text.split()), validate=True)
        if compression == "zstd":
            packed = zstandard.ZstdDecompressor().stream_reader(packed).read(limit)
        elif compression in ("gzip", "zlib"):
            inflater = zlib.decompressobj(wbits=zlib.MAX_WBITS | 32)  # 32 accepts either header.
            packed = inflater.decompress(packed, limit)
            if not inflater.eof and len(packed) < limit:
                raise damaged
        elif compression:
            raise layer.error(f"its compression, {quoted(compression)}, is not one of Tiled's. {_SAVE_AGAIN}")
    except (ValueError, zlib.error, zstandard.ZstdError):
        raise damaged from None
    if len(packed) % 4:
        raise damaged
    return packed
