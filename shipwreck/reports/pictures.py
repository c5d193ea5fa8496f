"""Charts as PNG files. No display is needed."""

from io import BytesIO
from pathlib import Path
from typing import Any

import pygame

from shipwreck.art.chart import chart_picture
from shipwreck.files.writing import write_whole
from shipwreck.rules.catalogue import part
from shipwreck.rules.zones import Chart

_PIXELS = 1200


def _write_png(picture: pygame.Surface, path: Path) -> None:
    data = BytesIO()
    pygame.image.save(picture, data, "png")
    write_whole(path, data.getvalue())


def write_board_png(board: Chart, path: Path) -> None:
    _write_png(chart_picture(board, _PIXELS), path)


def write_view_png(game: str, view: Any, path: Path) -> None:
    """Each game gives `picture(view, pixels)` in its `chart` module."""
    _write_png(part("reports", game, "chart", "picture")(view, _PIXELS), path)
