"""A map's own tiles and images as one picture, small enough to keep in every save."""

from base64 import b64encode
from collections.abc import Iterable, Mapping, Sequence
from io import BytesIO
from itertools import chain, groupby
from math import sqrt

from PIL import Image

from shipwreck.files.reading import MEGABYTE
from shipwreck.files.tiled.compositor import Compositor
from shipwreck.files.tiled.contents import MapContents, MapObject
from shipwreck.files.tiled.grid import BoardGrid
from shipwreck.files.tiled.images import NoPicture, read_images
from shipwreck.files.tiled.nodes import Node, quoted
from shipwreck.files.tiled.sprites import Placed, SpritePlacer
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
    contents: MapContents, grid: BoardGrid, objects: Sequence[MapObject], warnings: list[str]
) -> str:
    """A PNG or JPEG in Base64, or empty if the game is to draw its own chart."""
    root = contents.root
    choice = root.properties.get("chart", "").casefold() or "auto"
    if choice not in _CHOICES:
        warnings.append(
            root.message(f"its property 'chart' is {quoted(choice)}. {suggest(choice, _CHOICES)}")
        )
    if choice == "drawn":
        return ""
    objects = [item for item in objects if item.tile and item.visible]
    painted = dict.fromkeys(tile for cells in grid.layers.values() for tile in cells.values())
    sheets = [tile.image for tile in (*painted, *(item.tile for item in objects)) if tile and tile.image]
    linked = [node for layer in contents.layers if layer.visible for node in layer.node.all("image")]
    # An image layer that was never given an image may still have an empty <image>.
    scans = [node for node in linked if node.get("source") or node.children]
    try:
        images = read_images(dict.fromkeys(sheets + scans))
        distinct = {id(image): image for image in images.values()}.values()
        if choice != "picture" and not scans and all(map(_is_plain, distinct)):
            return ""
        return _encoded(_composed(contents, grid, objects, images))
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
    contents: MapContents, grid: BoardGrid, objects: Sequence[MapObject], images: Mapping[Node, Image.Image]
) -> Image.Image:
    placer, size = SpritePlacer(contents.root, grid, images), grid.layout.size
    loose = {
        layer: list(placer.objects(layer, items))
        for layer, items in groupby(objects, lambda item: item.layer)
    }
    compositor = Compositor(contents.root, size, _scale(size, chain(*loose.values())), images)
    for layer in contents.layers:
        if layer in contents.cells:
            compositor.draw(layer, placer.tiles(layer, contents.cells[layer]))
        elif layer.node.tag == "imagelayer" and layer.visible:
            compositor.draw(layer, placer.image(layer))
        elif layer.node.tag == "objectgroup" and layer in loose:
            compositor.draw(layer, loose[layer])
    return compositor.image


def _scale(size: Point, objects: Iterable[Placed]) -> float:
    """The map's own pixels, or more for a scan that was shrunk to fit the grid, as far as the cap allows."""
    details = [
        (sprite.part[2] - sprite.part[0]) / sprite.size[0]
        for sprite, _ in objects
        if sprite.size[0] >= size[0] / 4
    ]
    return min(max([1, *details]), sqrt(MOST_PICTURE_PIXELS / (size[0] * size[1])), _LONGEST_SIDE / max(size))


def _encoded(image: Image.Image) -> str:
    """In Base64. Tiles stay exact as a PNG; a scan has so many colours that it needs JPEG."""
    data = _saved(image, "PNG", compress_level=3) if image.getcolors(4096) else b""
    while not 0 < len(data) <= LARGEST_PICTURE:
        data = _saved(image, "JPEG", quality=85)
        if len(data) > LARGEST_PICTURE:
            image = image.resize((image.width * 4 // 5 + 1, image.height * 4 // 5 + 1))
    return b64encode(data).decode()


def _saved(image: Image.Image, kind: str, **options: int) -> bytes:
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()
