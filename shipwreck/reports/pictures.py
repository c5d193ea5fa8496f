"""Charts as PNG files. No display is needed."""

from io import BytesIO
from pathlib import Path
from typing import Any

import pygame
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from shipwreck.art.charts.chart import chart_picture
from shipwreck.files.outputs import MAKER
from shipwreck.files.writing import write_atomically
from shipwreck.rules.catalogue import import_from_game
from shipwreck.rules.zones import Chart

_PIXELS = 1200


def pillow_image(picture: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB"))


def _png(picture: pygame.Surface) -> bytes:
    data = BytesIO()
    about = PngInfo()
    about.add_text("Software", MAKER)
    pillow_image(picture).save(data, "png", pnginfo=about)
    return data.getvalue()


def write_board_png(board: Chart, path: Path) -> None:
    write_atomically(path, _png(chart_picture(board, _PIXELS)))


def view_png(game: str, view: Any) -> bytes:
    """The view's chart, drawn by `picture(view, pixels)` in the game's `chart` module."""
    return _png(import_from_game("reports", game, "chart", "picture")(view, _PIXELS))
