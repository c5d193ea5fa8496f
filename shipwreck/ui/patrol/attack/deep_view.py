"""The boat under attack, seen through the water, with the escorts overhead."""

import pygame

from shipwreck.art import theme
from shipwreck.art.sea.depths import SURFACE, depths, draw_bubbles, draw_burst, draw_charge, draw_pings, keel
from shipwreck.art.sea.effects import draw_spot, scatter
from shipwreck.art.sea.light import Light
from shipwreck.art.sea.ships import LENGTHS, draw_ship, profile
from shipwreck.art.shapes import blit_centred
from shipwreck.rules.patrol.attack import Blow
from shipwreck.rules.patrol.house import Rate
from shipwreck.rules.patrol.tactics.terms import Tactic
from shipwreck.ui.patrol.attack.surface_view import drawing_of
from shipwreck.ui.patrol.playback import PatrolPlayback

_HULL: theme.Colour = (3, 9, 16)
_STATIONS = (0.52, 0.16, 0.86)
"""How far across the picture each hunter is."""
_PATTERNS = {
    Blow.DRIVEN_OFF: (-0.72 - 0.2j, -0.4 - 0.3j, 0.05 - 0.33j, 0.45 - 0.27j, 0.75 - 0.14j),
    Blow.DAMAGED: (-0.7 - 0.12j, 0.55 - 0.22j, -0.3 - 0.2j, 0.62 + 0.1j, -0.2 - 0.02j),
    Blow.SUNK: (-0.6 - 0.1j, 0.5 - 0.14j, -0.3 + 0.06j, 0.26 - 0.02j, 0.02 + 0.02j),
}
"""Where the charges burst, in heights of the picture from the boat."""
_FALLING = 0.3
"""The share of a counterattack for which a charge sinks."""


def draw_deep_view(
    surface: pygame.Surface, rect: pygame.Rect, playback: PatrolPlayback, light: Light
) -> None:
    action, clock, age, height = playback.shown.action, playback.clock, playback.blow_age, rect.h
    assert action
    surface.blit(depths(rect.size, light), rect)
    level = rect.y + round(height * SURFACE)
    armed = [ship.type for ship in action.afloat if ship.type.rate is not Rate.MERCHANT]
    hunters = sorted(armed, key=lambda ship: ship.rate is not Rate.ESCORT)
    lead = complex(rect.x + rect.w * (_STATIONS[0] + 0.1 * (age - 0.5)), level)
    for number, (ship, station) in enumerate(zip(hunters, _STATIONS, strict=False)):
        name, at = drawing_of(ship), complex(rect.x + rect.w * station, level) if number else lead
        length = round(min(rect.w, height * 2) * (0.2 if number else 0.3) * LENGTHS[name] ** 0.4)
        blit_centred(surface, keel(length), at)
        draw_ship(surface, name, at, length, light, 0.5 * bool(number))
    blow = playback.blow
    if not blow:
        draw_pings(surface, lead, height * 0.8, level + round(height * 0.03), clock)
    place = complex(rect.centerx, rect.y + height * (0.8 if action.evasion is Tactic.DEEP else 0.7))
    hurt = blow in (Blow.DAMAGED, Blow.SUNK) and age > 0.6
    shake = scatter(int(clock * 30)) * height * (0.012 if hurt else 0.004) * (_FALLING < age < 0.9)
    boat = profile("fleet-boat", round(height * 0.95), _HULL)
    if hurt and blow is Blow.SUNK:
        boat = pygame.transform.rotozoom(boat, 30 * (age - 0.6), 1)
    draw_spot(surface, place, height * 0.7, (70, 130, 160), 0.4, 0.25)
    blit_centred(surface, boat, place + shake * (1 + 1j) - height * 0.07j)
    if hurt:
        draw_bubbles(surface, place - height * (0.2 + 0.03j), height * 0.42, clock, 1)
    for number, aim in enumerate(_PATTERNS[blow] if blow else ()):
        since, end = age - number * 0.07, place + aim * height
        end = complex(end.real, max(end.imag, level + height * 0.14))
        if 0 < since < _FALLING:
            draw_charge(surface, lead - height * 0.25, end, height * 0.03, since / _FALLING)
        draw_burst(surface, end, height * 0.15, min(1, (since - _FALLING) / 0.4))
