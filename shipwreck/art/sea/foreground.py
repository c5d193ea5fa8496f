"""What frames the view: the periscope's eyepiece, or the boat's own bow from her bridge."""

from math import hypot, sin

import pygame

from shipwreck.art import theme
from shipwreck.art.cache import cached
from shipwreck.art.sea.light import Hour, Light
from shipwreck.art.sea.seascape import HORIZON, glow
from shipwreck.art.vector import box, circle, fill, line, linear, mix, placed, polygon, radial, render, stroke

MUZZLE = 0.085 - 0.235j
"""Of the deck gun, in heights of the picture from the middle of its foot."""


@cached(2)
def eyepiece(size: tuple[int, int], hour: Hour) -> pygame.Surface:
    """The round field and its graticule, to lay over a seascape."""
    width, height = size
    middle, radius = complex(width / 2, height * HORIZON), max(width * 0.49, height * 0.6)
    reach, pen = hypot(width, height), max(1, height / 420)
    edge = radius / reach
    stops = (edge * 0.7, theme.BLACK, 0), (edge * 0.93, theme.BLACK, 0.3), (edge, theme.BLACK, 0.85)
    shade = radial("rim", middle, reach, *stops) + fill(box(0, 0, width, height), "rim")
    rim = stroke(circle(middle, radius + reach / 4), (7, 10, 14), reach / 2)
    rim += stroke(circle(middle, radius + pen * 4), theme.RULE, pen * 2, 0.7)
    marks = line(middle - height * 1j, middle + height * 1j)
    for n in range(-9, 10):
        level, across = middle + n * height * 0.05j, middle + n * radius * 0.1 - height * 0.4j
        long = height * (0.022 if n % 4 == 0 else 0.01)
        marks += line(level - long, level + long) + line(across, across + long * 1j)
    marks += line(middle - radius * 0.9 - height * 0.4j, middle + radius * 0.9 - height * 0.4j)
    ink = theme.MOONLIGHT if hour is Hour.NIGHT else theme.BLACK
    return render(size, stroke(marks, ink, pen, 0.4), shade, rim)


@cached(2)
def bow(height: int, light: Light) -> pygame.Surface:
    """Her foredeck and gun, to stand at the middle of the foot of a seascape of that height."""
    palette = light.palette
    steel, lit = mix(palette.hull, theme.BLACK, 0.3), mix(palette.hull, palette.horizon, 0.22)
    shapes = "".join(
        glow(
            complex(way * (0.03 + 0.03 * n), -0.21 + 0.028 * n),
            0.035 + 0.014 * n,
            0.02 + 0.004 * n,
            palette.glint,
            0.4,
        )
        for way in (-1, 1)
        for n in range(9)
    )
    shapes += fill("M0,-.235Q.1,-.19 .23,0H-.23Q-.1,-.19 0,-.235Z", steel)
    shapes += linear("deck", -0.23j, 0, (0, lit, 1), (1, mix(steel, lit, 0.35), 1))
    shapes += fill("M0,-.235Q.07,-.19 .16,0H-.16Q-.07,-.19 0,-.235Z", "deck")
    shapes += stroke("".join(line(n * 0.004 - 0.215j, n * 0.028) for n in range(-5, 6)), steel, 0.002, 0.7)
    for way in (-1, 1):
        feet = [complex(way * x, y) for x, y in ((0.03, -0.205), (0.062, -0.16), (0.1, -0.1), (0.15, -0.01))]
        tops = [foot - (0.02 + 0.012 * n) * 1j for n, foot in enumerate(feet)]
        posts = "".join(line(foot, top) for foot, top in zip(feet, tops, strict=True))
        shapes += stroke(posts, steel, 0.004) + stroke(line(*tops), steel, 0.002)
    breech = -0.018 - 0.105j
    shapes += fill(polygon([-0.034 - 0.035j, -0.016 - 0.11j, 0.016 - 0.11j, 0.034 - 0.035j]), steel)
    shapes += stroke(line(breech, MUZZLE), steel, 0.011) + stroke(
        line(breech, breech * 0.6 + MUZZLE * 0.4), steel, 0.026
    )
    shapes += stroke(line(breech - 0.01j, MUZZLE - 0.004j), lit, 0.003)
    shapes += stroke(circle(-0.034 - 0.095j, 0.013) + circle(0.034 - 0.095j, 0.013), steel, 0.004)
    coaming = "M-.6,.01Q0,-.085 .6,.01"
    shapes += fill(f"{coaming}Z", steel) + stroke(coaming, lit, 0.007)
    return render((height * 1.2, height * 0.26), placed(shapes, complex(0.6, 0.26) * height, height))


@cached(2)
def headlands(width: int, height: int, light: Light) -> pygame.Surface:
    """Hills round an anchorage, to stand on the horizon."""
    shapes = ""
    for ridge, (tall, distance) in enumerate(((1, 0.62), (0.55, 0.4))):
        tops = (
            complex(
                n * width / 120,
                height
                * (
                    1
                    - tall * (0.55 + 0.3 * sin(n / 11 + ridge * 2) + 0.1 * sin(n / 3.7) + 0.03 * sin(n * 0.9))
                ),
            )
            for n in range(121)
        )
        colour = mix(light.palette.near_sea, light.palette.horizon, distance)
        shapes += fill(polygon([height * 1j, *tops, complex(width, height)]), colour)
    return render((width, height), shapes)


@cached(2)
def searchlight(reach: complex) -> pygame.Surface:
    """A beam from the middle of the picture's top edge, down and across by `reach`."""
    lamp, spread = complex(abs(reach.real) + reach.imag, 0), reach.imag * 0.9
    beam = linear("beam", lamp, lamp + reach.imag * 1j, (0, theme.IVORY, 0.7), (1, theme.IVORY, 0.05))
    cone = polygon([lamp, lamp + reach - spread, lamp + reach + spread])
    return render((2 * lamp.real, reach.imag), beam, fill(cone, "beam"))
