"""The tile numbers in a layer, however Tiled encoded them."""

import base64
import struct
import zlib
from collections.abc import Iterator

import zstandard

from shipwreck.files.tiled.nodes import FARTHEST, Node, quoted

Cell = tuple[int, int]

_SAVE_AGAIN = "Restore a good copy, or save the map again from Tiled with the Tile Layer Format set to CSV."
_FLIPS_AND_TURNS = 0xF << 28


def tile_number(written: int) -> int:
    """Less the four high bits that flip and turn its picture."""
    return written & ~_FLIPS_AND_TURNS


def written_tile(text: str, node: Node) -> int:
    if not (text.isdecimal() and len(text) <= 10 and int(text) < 1 << 32):
        raise node.error(
            f"{quoted(text)} is not a tile number. Correct it, or save the map again from Tiled."
        )
    return int(text)


def cell_count(layer: Node, root: Node) -> int:
    """How many cells the layer claims to hold, known before anything is inflated."""
    return sum(width * height for _, _, width, height in _blocks(layer, root))


def painted_cells(layer: Node, root: Node) -> dict[Cell, int]:
    return {cell: tile_number(written) for cell, written in written_cells(layer, root).items()}


def written_cells(layer: Node, root: Node) -> dict[Cell, int]:
    """The painted cells, with their flips and turns."""
    painted = {}
    for block, (left, top), width, height in _blocks(layer, root):
        numbers = _decode(layer, block, width * height)
        if len(numbers) != width * height:
            stopped_early = _data(layer).get("compression") and len(numbers) > width * height
            found = "more than that" if stopped_early else len(numbers)
            part = "it" if block.tag == "data" else f"its chunk at {left},{top}"
            raise layer.error(
                f"{part} should hold {width * height} cells ({width} by {height}) but holds {found}. "
                + _SAVE_AGAIN
            )
        for index, number in enumerate(numbers):
            if tile_number(number):
                painted[left + index % width, top + index // width] = number
    return painted


def _data(layer: Node) -> Node:
    if data := layer.first("data"):
        return data
    raise layer.error(f"it has no <data>. {_SAVE_AGAIN}")


def _blocks(layer: Node, root: Node) -> Iterator[tuple[Node, Cell, int, int]]:
    """Each rectangle of cells, with its corner and size: the chunks, or else the whole layer."""
    data = _data(layer)
    chunks = data.all("chunk")
    for chunk in chunks:
        corner = chunk.whole("x", -FARTHEST), chunk.whole("y", -FARTHEST)
        yield chunk, corner, chunk.whole("width", 1), chunk.whole("height", 1)
    unpainted = is_infinite(root) and not data.text.strip() and not data.children
    if not chunks and not unpainted:
        width, height = (layer.whole(side, 1, default=root.whole(side, 0)) for side in ("width", "height"))
        yield data, (0, 0), width, height


def is_infinite(root: Node) -> bool:
    return root.word("infinite") in ("1", "true")


def _decode(layer: Node, block: Node, count: int) -> list[int]:
    match _data(layer).word("encoding"):
        case "":
            return [written_tile(tile.get("gid") or "0", layer) for tile in block.all("tile")]
        case "csv":
            return [written_tile(text, layer) for text in block.text.replace(",", " ").split()]
        case "base64":
            packed = _unpack(layer, block.text, 4 * (count + 1))
            return [number for (number,) in struct.iter_unpack("<I", packed)]
        case other:
            raise layer.error(f"its encoding, {quoted(other)}, is not one of Tiled's. {_SAVE_AGAIN}")


def _unpack(layer: Node, text: str, limit: int) -> bytes:
    try:
        packed = _inflate(layer, base64.b64decode("".join(text.split()), validate=True), limit)
    except (ValueError, zlib.error, zstandard.ZstdError):
        packed = None
    if packed is None or len(packed) % 4:
        raise layer.error(f"its tile data is damaged. {_SAVE_AGAIN}")
    return packed


def _inflate(layer: Node, packed: bytes, limit: int) -> bytes | None:
    """At most `limit` bytes, so that a small file cannot fill the memory. None if the data is cut short."""
    match _data(layer).word("compression"):
        case "":
            return packed
        case "gzip" | "zlib":
            inflater = zlib.decompressobj(wbits=zlib.MAX_WBITS | 32)  # 32 accepts either header.
            inflated = inflater.decompress(packed, limit)
            return inflated if inflater.eof or len(inflated) == limit else None
        case "zstd":
            return zstandard.ZstdDecompressor().stream_reader(packed).read(limit)
        case other:
            raise layer.error(f"its compression, {quoted(other)}, is not one of Tiled's. {_SAVE_AGAIN}")
