"""Two fleets on one sea: the water, a side's ships, and their shots in flight. Places are in pixels."""

from math import pi, sin

import pygame

from shipwreck.art import theme
from shipwreck.art.cache import cached
from shipwreck.art.counters import silhouette
from shipwreck.art.sea.effects import draw_fire, draw_smoke, draw_spot
from shipwreck.art.sea.light import Light
from shipwreck.art.sea.seascape import HORIZON, seascape
from shipwreck.art.sea.ships import draw_sinking, wash
from shipwreck.art.shapes import blit_centred, draw_dot, draw_line, draw_outline, paste
from shipwreck.art.theme import Colour, Livery
from shipwreck.art.vector import mix

_SMOKE: Colour = (34, 34, 40)


def draw_sea(surface: pygame.Surface, rect: pygame.Rect, horizon: int, light: Light) -> None:
    """Fills `rect`, with the horizon at that height on the surface."""
    sea = seascape((rect.w, round((rect.bottom - horizon) / (1 - HORIZON)) + 2), light)
    paste(surface, sea, sea.get_rect(bottomleft=rect.bottomleft), rect)
    # The sky is a narrow band, so it comes from a lower picture, whose clouds and moon fit it.
    sky = seascape((rect.w, round((horizon - rect.top) / HORIZON) + 2), light)
    paste(
        surface,
        sky,
        sky.get_rect(topleft=rect.topleft),
        pygame.Rect(rect.topleft, (rect.w, horizon - rect.top)),
    )


def draw_mount(surface: pygame.Surface, rect: pygame.Rect, radius: int) -> None:
    """Rounds off the corners of a picture that lies on the table."""
    draw_outline(surface, rect.inflate(radius, radius), theme.TABLE, radius // 2 + 1, radius * 3 // 2)


def draw_range_line(surface: pygame.Surface, far: complex, near: complex, colour: Colour, pen: float) -> None:
    draw_line(surface, [_vector(far), _vector(near)], colour, pen)


@cached(64)
def _hull(name: str, length: int, colour: Colour, heads_left: bool) -> pygame.Surface:
    """Lit from above, and edged so that she stands out from sky, sea and the ship behind her."""
    edge, body = silhouette(name, length, theme.NIGHT), silhouette(name, length, colour).copy()
    shade = pygame.Surface((1, 3))
    for row, grey in enumerate((255, 255, 150)):
        shade.set_at((0, row), (grey,) * 3)
    body.blit(pygame.transform.smoothscale(shade, body.size), special_flags=pygame.BLEND_RGB_MULT)
    picture = pygame.Surface((body.width + 2, body.height + 2), pygame.SRCALPHA)
    picture.fblits([*((edge, at) for at in ((0, 1), (2, 1), (1, 0), (1, 2))), (body, (1, 1))])
    return pygame.transform.flip(picture.subsurface(picture.get_bounding_rect()), heads_left, False)


def draw_warship(
    surface: pygame.Surface,
    name: str,
    at: complex,
    length: int,
    livery: Livery,
    light: Light,
    *,
    heads_left: bool,
    hidden: bool,
    fires: int,
    sunk: float,
    clock: float,
) -> None:
    """`at` is the middle of her waterline. `sunk` runs from 0, afloat, to 1, gone."""
    picture = _hull(name, length, mix(livery.pale, theme.WHITE, 0.3), heads_left)
    if sunk:
        draw_sinking(surface, picture, at, light, sunk, clock)
        return
    if hidden:
        picture = picture.copy()
        picture.set_alpha(120)
    places = [at + complex((0.12, -0.2, 0.3)[fire], -0.07) * length for fire in range(fires)]
    for place in places:
        draw_smoke(surface, place, length * 0.42, _SMOKE, clock + place.real, thickness=0.6)
    surface.blit(picture, picture.get_rect(midbottom=(round(at.real), round(at.imag) + 2)))
    if not hidden:
        blit_centred(surface, pygame.transform.flip(wash(length, light), heads_left, False), at)
    for place in places:
        draw_fire(surface, place, length * 0.11, clock)


def on_path(start: complex, end: complex, arc: float, share: float) -> complex:
    """`arc` is the height of the path, as a share of its length."""
    return start + (end - start) * share - abs(end - start) * arc * sin(pi * share) * 1j


def draw_shot(
    surface: pygame.Surface,
    start: complex,
    end: complex,
    weapon: str,
    arc: float,
    share: float,
    colour: Colour,
    scale: float,
    *,
    flying: bool,
) -> None:
    """Draws a shot's trail for `share` of the way, and the shot at its head while it is still `flying`."""
    path = [on_path(start, end, arc, share * n / 20) for n in range(21)]
    if weapon == "torpedoes":
        for n in range(int(share * 50)):
            draw_spot(
                surface, on_path(start, end, arc, n / 50), 5 * scale, theme.WHITE, 0.25 + 0.3 * flying, 0.5
            )
    else:
        draw_line(surface, list(map(_vector, path)), colour if flying else theme.GREY.pale, scale)
    if flying and share:
        draw_spot(surface, path[-1], 10 * scale, theme.WHITE if weapon == "torpedoes" else theme.FLAME, 0.9)
        tail = on_path(start, end, arc, max(0, share - 0.03 * (weapon != "guns")))
        draw_line(surface, [_vector(tail), _vector(path[-1])], theme.WHITE, 3 * scale)
        draw_dot(surface, _vector(path[-1]), 2.2 * scale, theme.WHITE)


def draw_puff(surface: pygame.Surface, at: complex, size: float) -> None:
    """What is left in the air where a missile was shot down."""
    draw_spot(surface, at, size, _SMOKE, 0.9)
    draw_spot(surface, at, size * 0.45, theme.FLAME, 1)


def _vector(at: complex) -> pygame.Vector2:
    return pygame.Vector2(at.real, at.imag)
