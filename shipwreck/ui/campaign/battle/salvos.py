"""A salvo of a built-in battle, from its launchers through the defence to its target."""

from collections.abc import Mapping

from shipwreck.art import theme
from shipwreck.art.sea.battle import draw_puff, draw_shot, on_path
from shipwreck.art.sea.effects import draw_flash, draw_splash, scatter
from shipwreck.play.campaign.fight import Fight, Leg
from shipwreck.reports.campaign.forecast import leg_words
from shipwreck.rules.campaign.battle.combat import events as combat
from shipwreck.rules.campaign.forces import Key
from shipwreck.rules.events import Event, Rolled
from shipwreck.ui.campaign.context import CampaignContext
from shipwreck.ui.campaign.playback import CampaignPlayback
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas

_MOST_SHOWN = 30
_ARCS = {"missiles": 0.14, "guns": 0.24, "asw": 0.28, "torpedoes": 0}
_ENDS = {Leg.LAUNCH: 0.45, Leg.AREA: 0.66, Leg.POINT: 0.85, Leg.HITS: 1.0}
"""How much of the way a shot has come at the end of each leg."""


def _legs(playback: CampaignPlayback, fight: Fight) -> tuple[dict[Leg, int], float]:
    """The legs so far, and how far the last has got. Until that is 1, its dice are still falling."""
    event = playback.event
    flying = isinstance(event, combat.Salvo) or (isinstance(event, Rolled) and event.table.id in tuple(Leg))
    return fight.legs, playback.progress(type(event)) if event and flying else 1


def draw_salvo(
    ui: Canvas,
    context: CampaignContext,
    playback: CampaignPlayback,
    fight: Fight,
    places: Mapping[Key, complex],
) -> None:
    """`places` are in points. The empty name is where a side's unseen submarines fire from."""
    if not (salvo := fight.salvo) or not playback.playing:
        return
    enemy, weapon, scale = context.setting.enemy(salvo.side), salvo.weapon.value, ui.scale
    deck = 0 if weapon == "torpedoes" else -8j
    target = (places[enemy, salvo.target] + deck) * scale
    starts = [(places[salvo.side, name] + deck) * scale for name in salvo.shooters or ("",)]
    legs, run = _legs(playback, fight)
    *earlier, leg = legs
    begun = _ENDS[earlier[-1]] if earlier else 0
    shown = min(salvo.shots, _MOST_SHOWN)
    for shot in range(shown):
        place = shot * salvo.shots // shown
        ended = next((each for each, left in legs.items() if place >= left), None)
        start, arc = starts[shot % len(starts)], _ARCS[weapon] * (0.3 + shot * 0.382 % 1)
        end = target + complex(scatter(shot, 1) * 14, scatter(shot, 2) * 5) * scale
        if ended is Leg.HITS:
            wide = complex(scatter(shot, 3) * 40, 14 + scatter(shot, 4) * 10) * scale
            end += wide * (run if leg is ended else 1)
        gone = ended is not None and (ended is not leg or run >= 1)
        last = ended or leg
        share = _ENDS[last] if last is not leg else begun + (_ENDS[leg] - begun) * run
        # They string out in mid-flight, so that each can be counted.
        share -= 0.5 * (shot * 0.618 % 1) * share * (1 - share)
        head, arrived = on_path(start, end, arc, share), share >= 1
        colour = context.liveries[salvo.side].pale
        draw_shot(ui.surface, start, end, weapon, arc, share, colour, scale, flying=not gone and not arrived)
        if ended in (Leg.AREA, Leg.POINT):
            if gone:
                draw_puff(ui.surface, head, 11 * scale)
            else:
                colour = context.liveries[enemy].pale
                draw_shot(ui.surface, target, head, "sams", 0, run, colour, scale * 0.7, flying=True)
        elif arrived and ended:
            draw_splash(ui.surface, end, 40 * scale, theme.WHITE, 0.35)
        elif arrived:
            draw_flash(ui.surface, end, 13 * scale, 0.4)
    for start in starts if salvo.shooters else ():
        draw_flash(ui.surface, start, 18 * scale, playback.progress(combat.Salvo) * 2)
    if isinstance(event := playback.event, combat.Struck):
        draw_flash(
            ui.surface, (places[event.side, event.ship] - 8j) * scale, 44 * scale, playback.progress(Event)
        )


def draw_stages(ui: Canvas, room: Box, playback: CampaignPlayback, fight: Fight) -> None:
    """How many shots are left after each leg of the salvo's flight."""
    legs, run = _legs(playback, fight)
    row = room.centred(min(room.w, 4 * 190), room.h)
    for number, (leg, left) in enumerate(legs.items(), 1):
        card, now = row.left(180, 10), number == len(legs)
        ui.fill(card, theme.RAISED, edge=theme.BRASS if now else None)
        inner = card.inset(theme.M, 0)
        known = not now or run >= 1 or leg is Leg.LAUNCH
        ui.text(inner.left(40), str(left) if known else "?", theme.HEADING, theme.BRASS)
        words = leg_words(leg)
        ui.paragraph(inner.centred(inner.w, ui.height(words, inner.w, theme.SMALL)), words, theme.SMALL)
