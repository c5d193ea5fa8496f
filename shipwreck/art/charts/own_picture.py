"""The picture that a map brought with it, at any zoom."""

from base64 import b64decode
from io import BytesIO

import pygame
from PIL import Image

from shipwreck.art import theme
from shipwreck.art.cache import cached
from shipwreck.art.charts.camera import size_of
from shipwreck.files.tiled.images import open_image
from shipwreck.files.tiled.picture import MOST_PICTURE_PIXELS
from shipwreck.rules.zones import Chart


def own_picture(chart: Chart, unit: float, area: pygame.Rect) -> pygame.Surface | None:
    """`area` of the picture, drawn `unit` times the map's size. None if there is no picture."""
    image = _decoded(chart.picture) if chart.picture else None
    if image is None:
        return None
    surface = pygame.Surface(area.size, depth=32)
    surface.fill(theme.PAPER)
    width, height = (max(1, round(side * unit)) for side in size_of(chart))
    if part := area.clip(0, 0, width, height):
        # Pillow cuts at fractions of a pixel, so neighbouring areas meet without a seam.
        left, right = (x * image.width / width for x in (part.left, part.right))
        top, bottom = (y * image.height / height for y in (part.top, part.bottom))
        shown = image.resize(part.size, Image.Resampling.BICUBIC, (left, top, right, bottom))
        surface.blit(pygame.image.frombytes(shown.tobytes(), part.size, "RGB"), part.move(-area.x, -area.y))
    return surface


@cached(2)
def _decoded(picture: str) -> Image.Image | None:
    """The decoded picture, or None if it is damaged, since the game can go on without it."""
    try:
        image = open_image(BytesIO(b64decode(picture)))
        return image.convert("RGB") if image.width * image.height <= 2 * MOST_PICTURE_PIXELS else None
    except Exception:
        return None
