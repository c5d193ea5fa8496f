"""Charts as an animated GIF, each with its caption lettered above it."""

from collections.abc import Sequence
from io import BytesIO

import pygame
from PIL import Image

from shipwreck.art import theme
from shipwreck.art.tags import fitted
from shipwreck.files.outputs import MAKER
from shipwreck.reports.account import Figure, Progress, with_progress
from shipwreck.reports.pictures import pillow_image

_PIXELS, _STRIP = 640, 36
_MOST_FRAMES = 300
"""Pillow holds every frame in memory, and few would watch for longer."""
_COLOURS = 255
"""The 256th is kept for 'as in the frame before', which keeps the file small."""
_TOTAL_MS, _QUICKEST_MS, _SLOWEST_MS, _LAST_MS = 30_000, 150, 800, 3000


def gif(figures: Sequence[Figure], progress: Progress) -> bytes:
    figures = _spread(figures, _MOST_FRAMES)
    palette = _palette([_frame(figure) for figure in _spread(figures, 4)])
    frames = (
        _frame(figure).quantize(palette=palette, dither=Image.Dither.NONE)
        for figure in with_progress(figures, progress)
    )
    pace = min(_SLOWEST_MS, max(_QUICKEST_MS, _TOTAL_MS // len(figures)))
    durations, data = [*[pace] * (len(figures) - 1), _LAST_MS], BytesIO()
    next(frames).save(
        data, "gif", save_all=True, append_images=frames, duration=durations, loop=0, comment=MAKER
    )
    return data.getvalue()


def _spread(figures: Sequence[Figure], most: int) -> Sequence[Figure]:
    """At most `most` of the frames, evenly spaced from the first to the last."""
    return (
        figures
        if len(figures) <= most
        else [figures[n * (len(figures) - 1) // (most - 1)] for n in range(most)]
    )


def _frame(figure: Figure) -> Image.Image:
    chart = figure.draw(_PIXELS)
    frame = pygame.Surface((chart.width, chart.height + _STRIP))
    frame.fill(theme.TABLE)
    frame.blit(chart, (0, _STRIP))
    words = fitted(figure.caption, theme.Face.BOLD, 19, theme.TEXT, chart.width - 2 * theme.M)
    frame.blit(words, words.get_rect(midleft=(theme.M, _STRIP // 2)))
    return pillow_image(frame)


def _palette(samples: Sequence[Image.Image]) -> Image.Image:
    """One palette for every frame, so that the sea does not flicker."""
    width, height = samples[0].size
    sheet = Image.new("RGB", (width, height * len(samples)))
    for number, sample in enumerate(samples):
        sheet.paste(sample, (0, height * number))
    return sheet.quantize(_COLOURS, Image.Quantize.FASTOCTREE)
