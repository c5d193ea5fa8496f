"""The enemy through the periscope or from the bridge, with our torpedoes and shells on their way."""

from collections.abc import Sequence

import pygame
from attrs import frozen

from shipwreck.art import theme
from shipwreck.art.sea.effects import draw_flash, draw_splash, draw_spot, draw_wake, scatter
from shipwreck.art.sea.foreground import MUZZLE, bow, eyepiece, headlands, searchlight
from shipwreck.art.sea.light import Light
from shipwreck.art.sea.seascape import HORIZON, seascape
from shipwreck.art.sea.ships import LENGTHS, draw_ship
from shipwreck.play.patrol.action import Action, Quarry
from shipwreck.rules.patrol.events import Fired
from shipwreck.rules.patrol.house import Rate, ShipType
from shipwreck.rules.patrol.tactics.events import Shelled
from shipwreck.ui.patrol.playback import PatrolPlayback

_LIKE = {
    Rate.MERCHANT: "freighter",
    Rate.ESCORT: "escort",
    Rate.CRUISER: "light-cruiser",
    Rate.CAPITAL: "battleship",
}
_ABREAST = 3
_ARRIVES, _STRUCK = 0.12, 0.42
"""How far through a salvo's event the torpedoes reach her, and she begins to sink."""
_ROUNDS = 4


def drawing_of(ship: ShipType) -> str:
    """A kind of ship with no drawing of its own has that of its rate."""
    return ship.id if ship.id in LENGTHS else _LIKE[ship.rate]


@frozen
class Berth:
    """Where a ship is drawn, in pixels."""

    ship: Quarry
    at: complex
    length: int
    slot: float
    """The width that is hers alone."""
    far: bool


def berths(action: Action, rect: pygame.Rect, nearness: float) -> list[Berth]:
    """The largest ships in front and the screen beyond, the farthest first. `nearness` is from 0 to 1."""
    by_size = sorted(action.ships, key=lambda ship: (ship.type.rate is Rate.ESCORT, -ship.type.tons))
    count = min(_ABREAST, sum(ship.type.rate is not Rate.ESCORT for ship in by_size) or 1)
    # Rows that are both odd or both even are staggered, so that no ship hides another.
    placed, stagger = [], 0.5 * (count > 1 and len(by_size) > count and len(by_size) % 2 == 0)
    for far, row in ((True, by_size[count:]), (False, by_size[:count])):
        slot = rect.w * 0.88 / (max(len(row), 2 if far else 1) + stagger)
        level = HORIZON + (0.012 + 0.012 * nearness if far else 0.07 + 0.07 * nearness)
        longest = rect.h * ((0.3 + 0.16 * nearness) if far else (0.5 + 0.55 * nearness))
        unit = min(longest, slot * 0.94 / max((LENGTHS[drawing_of(ship.type)] for ship in row), default=1))
        for number, ship in enumerate(sorted(row, key=action.ships.index)):
            across = (number - (len(row) - 1 + (-stagger if far else stagger)) / 2) * slot
            across += (far and len(row) == count == 1) * rect.w * 0.3
            at = complex(rect.centerx + across, rect.y + rect.h * level)
            placed.append(Berth(ship, at, round(unit * LENGTHS[drawing_of(ship.type)]), slot, far))
    return placed


def draw_surface_view(
    surface: pygame.Surface,
    rect: pygame.Rect,
    playback: PatrolPlayback,
    light: Light,
    ships: Sequence[Berth],
    chased: bool,
) -> None:
    """`chased` puts the boat in an escort's searchlight."""
    action, event, share = playback.shown.action, playback.event, playback.share
    assert action
    surface.blit(seascape(rect.size, light), rect)
    if action.harbour:
        hills = headlands(rect.w, round(rect.h * 0.24), light)
        surface.blit(hills, hills.get_rect(bottomleft=(rect.x, rect.y + round(rect.h * HORIZON) + 1)))
    for berth in ships:
        ship, striking = berth.ship, isinstance(event, Fired | Shelled) and berth.ship is action.struck
        earlier = ship.hits - (event.hits if striking and isinstance(event, Fired) else 0)
        sunk = ship.sunk * (max(0, (share - _STRUCK) / (1 - _STRUCK)) if striking else 1)
        burning = bool(ship.hits or ship.sunk if not striking or share > _ARRIVES * 2 else earlier)
        name, distance = drawing_of(ship.type), 0.8 if berth.far else 0.2
        draw_ship(
            surface,
            name,
            berth.at,
            berth.length,
            light,
            distance,
            burning=burning,
            sunk=sunk,
            clock=playback.clock,
        )
    if running := playback.running():
        salvo, run = running
        target = action.struck if salvo is event else action.find(salvo.target)
        berth = next(each for each in ships if each.ship is target)
        _draw_salvo(surface, rect, salvo, berth, light, run, share if salvo is event else 0)
    if chased:
        _draw_chase(surface, rect, ships, light, playback.blow_age)
    if action.surfaced:
        deck = bow(rect.h, light)
        surface.blit(deck, deck.get_rect(midbottom=rect.midbottom))
    else:
        surface.blit(eyepiece(rect.size, light.hour), rect)
    if isinstance(event, Shelled):
        _draw_gunfire(
            surface, rect, event, next(each for each in ships if each.ship is action.struck), light, share
        )


def _draw_salvo(
    surface: pygame.Surface,
    rect: pygame.Rect,
    salvo: Fired,
    berth: Berth,
    light: Light,
    run: float,
    share: float,
) -> None:
    foam, run = light.palette.glint, run + (1 - run) * min(1, share / _ARRIVES)
    strikes = salvo.hits + salvo.duds
    misses = salvo.torpedoes - strikes
    # Those that miss pass astern and ahead of her by turns.
    aims = [(n + 0.5) / strikes * 0.6 - 0.3 for n in range(strikes)]
    aims += [(-1) ** (n + 1) * (0.56 + 0.08 * (n // 2)) for n in range(misses)]
    for number, aim in enumerate(aims):
        end = berth.at + aim * berth.length
        start = complex(rect.centerx + aim * rect.h * 0.3, rect.bottom)
        draw_wake(surface, start, end, rect.h * 0.04, foam, run, 1 - max(0, share - 0.3) / 0.7)
        age = (share - _ARRIVES - number * 0.05) / 0.45
        if number < salvo.hits:
            draw_splash(surface, end + 2j, berth.length * 0.5, foam, age)
            draw_flash(surface, end - berth.length * 0.03j, berth.length * 0.24, age * 2)
        elif number < strikes:
            draw_splash(surface, end + 2j, berth.length * 0.12, foam, age)


def _draw_gunfire(
    surface: pygame.Surface, rect: pygame.Rect, shelled: Shelled, berth: Berth, light: Light, share: float
) -> None:
    muzzle, foam = complex(*rect.midbottom) + MUZZLE * rect.h, light.palette.glint
    for n in range(_ROUNDS):
        age = share * 10 - n
        draw_flash(surface, muzzle, rect.h * 0.1, age * 2)
        if shelled.sank and n >= _ROUNDS / 2:
            draw_flash(
                surface, berth.at + complex(scatter(n) * 0.3, -0.07) * berth.length, rect.h * 0.1, age - 0.4
            )
        else:
            fall = berth.at + complex(scatter(n) * 0.6 * berth.length, rect.h * 0.02)
            draw_splash(surface, fall, rect.h * 0.18, foam, (age - 0.4) / 2)
        if shelled.answered and n % 2:
            draw_flash(surface, berth.at - (0.4 + 0.1j) * berth.length, rect.h * 0.05, age * 2 - 1)
            near = complex(rect.centerx + (n - 2) * rect.h * 0.4, rect.y + rect.h * 0.9)
            draw_splash(surface, near, rect.h * 0.5, foam, (age - 1) / 3)


def _draw_chase(
    surface: pygame.Surface, rect: pygame.Rect, ships: Sequence[Berth], light: Light, blow_age: float
) -> None:
    armed = [each for each in ships if each.ship.type.rate is not Rate.MERCHANT and not each.ship.sunk]
    for berth in armed[:1]:
        lamp = berth.at + (0.2 - 0.13j) * berth.length
        beam = searchlight(complex(*rect.midbottom) - lamp)
        surface.blit(beam, beam.get_rect(midtop=(round(lamp.real), round(lamp.imag))))
        draw_spot(surface, lamp, rect.h * 0.04, theme.WHITE, 1)
        for n in range(_ROUNDS):
            age = blow_age * 2.2 - n * 0.35
            draw_flash(surface, berth.at + (0.33 - 0.08j) * berth.length, rect.h * 0.05, age * 4)
            fall = complex(
                rect.centerx + (-1) ** n * rect.h * (0.7 - 0.13 * n), rect.y + rect.h * (0.78 + 0.04 * n)
            )
            draw_splash(surface, fall, rect.h * 0.45, light.palette.glint, age - 0.15)
