"""How a picture looks to those who see colour differently."""

from functools import lru_cache

import pygame

# Machado, Oliveira and Fernandes (2009), at full severity. They apply to linear light.
_LUMINANCE = (0.2126, 0.7152, 0.0722)
EYES = {
    "full colour": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "greyscale": (_LUMINANCE,) * 3,
    "protanopia": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
    "deuteranopia": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ),
    "tritanopia": (
        (1.255528, -0.076749, -0.178779),
        (-0.078411, 0.930809, 0.147602),
        (0.004733, 0.691367, 0.303900),
    ),
}
_LINEAR = [c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in range(256)]


def _light(row, colour):
    return min(1, max(0, sum(weight * _LINEAR[part] for weight, part in zip(row, colour, strict=False))))


def contrast(one, other):
    """As WCAG measures it."""
    dark, bright = sorted(_light(_LUMINANCE, colour) for colour in (one, other))
    return (bright + 0.05) / (dark + 0.05)


@lru_cache(maxsize=1 << 17)
def as_seen(colour, eye):
    lights = (_light(row, colour) for row in EYES[eye])
    return tuple(round(c * 3294.6 if c <= 0.0031308 else 269.025 * c ** (1 / 2.4) - 14.025) for c in lights)


def colours(surface, eye):
    data = pygame.image.tobytes(surface, "RGB")
    return [as_seen(colour, eye) for colour in zip(data[::3], data[1::3], data[2::3], strict=True)]


def simulated(surface, eye):
    data = bytes(part for colour in colours(surface, eye) for part in colour)
    return pygame.image.frombytes(data, surface.size, "RGB")
