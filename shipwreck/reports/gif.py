"""Charts as an animated GIF, each with its caption lettered above it."""

from collections.abc import Sequence
from io import BytesIO

import pygame
from PIL import Image

from shipwreck.art import theme
from shipwreck.art.tags import fitted
from shipwreck.reports.account import Figure, Progress, with_progress
from shipwreck.reports.pictures import pillow_image

_PIXELS, _STRIP = 640, 36
_MOST_FRAMES = 300
"""Pillow holds every frame in memory, and few would watch for longer."""
_COLOURS = 255
"""One is left to mean 'as in the frame before', which is what keeps the file small."""
_FILM_MS, _QUICKEST_MS, _SLOWEST_MS, _LAST_MS = 30_000, 150, 800, 3000


def gif(film: Sequence[Figure], progress: Progress) -> bytes:
    film = _spread(film, _MOST_FRAMES)
    palette = _palette([_frame(figure) for figure in _spread(film, 4)])
    frames = (
        _frame(figure).quantize(palette=palette, dither=Image.Dither.NONE)
        for figure in with_progress(film, progress)
    )
    pace = min(_SLOWEST_MS, max(_QUICKEST_MS, _FILM_MS // len(film)))
    durations, data = [*[pace] * (len(film) - 1), _LAST_MS], BytesIO()
    next(frames).save(data, "gif", save_all=True, append_images=frames, duration=durations, loop=0)
    return data.getvalue()


def _spread(film: Sequence[Figure], most: int) -> Sequence[Figure]:
    """Evenly, from the first frame to the last."""
    return film if len(film) <= most else [film[n * (len(film) - 1) // (most - 1)] for n in range(most)]


def _frame(figure: Figure) -> Image.Image:
    chart = figure.draw(_PIXELS)
    frame = pygame.Surface((chart.width, chart.height + _STRIP))
    frame.fill(theme.TABLE)
    frame.blit(chart, (0, _STRIP))
    words = fitted(figure.caption, theme.Face.BOLD, 19, theme.TEXT, chart.width - 2 * theme.M)
    frame.blit(words, words.get_rect(midleft=(theme.M, _STRIP // 2)))
    return pillow_image(frame)


def _palette(samples: Sequence[Image.Image]) -> Image.Image:
    """One for the whole film, so that the sea does not flicker."""
    width, height = samples[0].size
    sheet = Image.new("RGB", (width, height * len(samples)))
    for number, sample in enumerate(samples):
        sheet.paste(sample, (0, height * number))
    return sheet.quantize(_COLOURS, Image.Quantize.FASTOCTREE)
