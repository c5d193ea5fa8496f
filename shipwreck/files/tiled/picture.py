"""A map's own tiles and images as one picture, small enough to keep in every save."""

from base64 import b64encode
from collections.abc import Iterable, Mapping, Sequence
from io import BytesIO
from math import sqrt

from PIL import Image

from shipwreck.files.reading import MEGABYTE
from shipwreck.files.tiled.canvas import Canvas
from shipwreck.files.tiled.images import NoPicture, read_images
from shipwreck.files.tiled.layers import Layer
from shipwreck.files.tiled.nodes import Node, quoted
from shipwreck.files.tiled.objects import MapObject
from shipwreck.files.tiled.painting import Painting
from shipwreck.files.tiled.stamps import Placed, Stamper, image_of
from shipwreck.files.tiled.tilesets import Tilesets
from shipwreck.rules.board import Point
from shipwreck.rules.errors import suggest

MOST_PICTURE_PIXELS = 4_000_000
LARGEST_PICTURE = MEGABYTE
_LONGEST_SIDE = 8192
_CHOICES = ("auto", "drawn", "picture")
_PLAIN_COLOURS = {
    (142, 184, 206), (203, 228, 232), (140, 180, 196), (222, 202, 152),  # terrain.png
    (168, 203, 220), (229, 241, 230), (234, 213, 158),  # hexes.png
    (179, 208, 220), (227, 240, 234), (228, 210, 156),  # sea.png
}  # fmt: skip


def read_picture(
    root: Node,
    layers: Sequence[Layer],
    painting: Painting,
    tilesets: Tilesets,
    objects: Sequence[MapObject],
    warnings: list[str],
) -> str:
    """In Base64, or empty if the game is to draw its own chart."""
    choice = root.properties.get("chart", "").casefold() or "auto"
    if choice not in _CHOICES:
        warnings.append(root.remark(f"its property 'chart' is {quoted(choice)}. {suggest(choice, _CHOICES)}"))
    if choice == "drawn":
        return ""
    shown = [layer for layer in layers if layer.visible]
    objects = [item for item in objects if item.tile and item.visible]
    numbers = sorted({number for coat in painting.coats for number in coat.tiles.values()})
    tiles = [*map(tilesets.tile, numbers), *(item.tile for item in objects)]
    sheets = [node for tile in tiles if tile and (node := image_of(tile))]
    # An image layer that was never given an image may still have an empty <image>.
    scans = [
        node for layer in shown for node in layer.node.all("image") if node.get("source") or node.children
    ]
    try:
        images = read_images(dict.fromkeys(sheets + scans))
        distinct = {id(image): image for image in images.values()}.values()
        if choice != "picture" and not scans and all(map(_is_plain, distinct)):
            return ""
        stamper = Stamper(root, painting, tilesets, images)
        return _encoded(_composed(root, painting.layout.size, shown, objects, stamper, images))
    except NoPicture as problem:
        warnings += problem.args
        return ""


def _is_plain(image: Image.Image) -> bool:
    colours = image.getcolors(64)
    return colours is not None and all(
        isinstance(colour, tuple) and (colour[3] == 0 or colour[:3] in _PLAIN_COLOURS)
        for _, colour in colours
    )


def _composed(
    root: Node,
    size: Point,
    layers: Sequence[Layer],
    objects: Sequence[MapObject],
    stamper: Stamper,
    images: Mapping[Node, Image.Image],
) -> Image.Image:
    by_layer: dict[Layer, list[MapObject]] = {}
    for item in objects:
        by_layer.setdefault(item.layer, []).append(item)
    loose = {layer: list(stamper.objects(layer, items)) for layer, items in by_layer.items()}
    canvas = Canvas(root, size, _scale(size, (each for stamps in loose.values() for each in stamps)), images)
    for layer in layers:
        if layer.node.tag == "layer":
            canvas.draw(layer, stamper.tiles(layer))
        elif layer.node.tag == "imagelayer":
            canvas.draw(layer, stamper.image(layer))
        elif layer in loose:
            canvas.draw(layer, loose[layer])
    return canvas.sheet


def _scale(size: Point, objects: Iterable[Placed]) -> float:
    """The map's own pixels, or more for a scan that was shrunk to fit the grid, as far as the cap allows."""
    details = [
        (stamp.part[2] - stamp.part[0]) / stamp.size[0]
        for stamp, _ in objects
        if stamp.size[0] >= size[0] / 4
    ]
    return min(max([1, *details]), sqrt(MOST_PICTURE_PIXELS / (size[0] * size[1])), _LONGEST_SIDE / max(size))


def _encoded(sheet: Image.Image) -> str:
    """Tiles have few colours and stay exact as a PNG. A scan needs JPEG."""
    data = _saved(sheet, "PNG", compress_level=3) if sheet.getcolors(4096) else b""
    while not 0 < len(data) <= LARGEST_PICTURE:
        data = _saved(sheet, "JPEG", quality=85)
        if len(data) > LARGEST_PICTURE:
            sheet = sheet.resize((sheet.width * 4 // 5 + 1, sheet.height * 4 // 5 + 1))
    return b64encode(data).decode()


def _saved(sheet: Image.Image, kind: str, **options: int) -> bytes:
    file = BytesIO()
    sheet.save(file, kind, **options)
    return file.getvalue()
