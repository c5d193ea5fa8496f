"""Proof-reading a screen: what is clipped, overlaps, is too faint, or cannot be reached."""

import re
from contextlib import contextmanager, nullcontext
from functools import cache
from importlib import import_module
from itertools import combinations
from pkgutil import walk_packages
from typing import NamedTuple
from unittest.mock import patch

import pygame
from attrs import evolve

import shipwreck.ui
from shipwreck.art import backdrops, theme
from shipwreck.ui.kit.pen import Pen
from shipwreck.ui.kit.scene import Router
from tests.support.eyes import contrast

SIZES = {
    (1280, 720): ["100"],
    (1366, 768): ["100", "fit"],
    (1920, 1080): ["100", "125", "150"],
    (3840, 2160): ["100", "125", "150", "175", "200", "fit"],
}
"""Every setting that gives a scale of its own at that size."""
SMALLEST = (1280, 720)
_THEIRS = re.compile(r"\S*[/\\]\S*|\S+\.json|[А-яЁё]+")
"""The gallery's names are all Cyrillic. They and paths are the player's, and may be cut short."""
_STUB = re.compile(r"(^|[A-Za-z:·] )[А-яЁё]{0,3}…")
"""Too little of a name is left to know it by."""
_SMALLEST_TARGET = 10
_MOST_PAGES = 5
_OWNERS = {"overview": "chart", "Timeline": "Step"}
"""These, the ends of a dial and a scroll bar are worked by the arrow keys of another control."""
_AMONG = "reports_among"
_NOTHING = {"draw_offer": pygame.Rect(0, 0, 0, 0), _AMONG: nullcontext(), "draw_counters": {}}
"""What to give in place of those painters that give no picture."""
_PICTURES = {
    _AMONG,
    "menu_backdrop",
    "curtain_backdrop",
    "thumbnail",
    "score_graph",
    "_sea_and_sky",
    "_night",
    "seascape",
    "eyepiece",
    "bow",
    "headlands",
    "depths",
    "keel",
    "profile",
}


class Line(NamedTuple):
    pen: Pen
    whole: str
    shown: str
    ink: pygame.Rect
    """With whatever was clipped away."""
    seen: pygame.Rect
    clip: pygame.Rect
    colour: tuple
    ground: tuple | None
    inked: int
    """How many pixels had its colour just after it was written."""


class Blank(pygame.Surface):
    """Has a size and a clip but takes no paint, since painting is most of what a frame costs."""

    def fill(self, *_, **__):
        pass

    blit = fblits = fill


@cache
def blank(size):
    return Blank(size)


@cache
def ui_modules():
    return [import_module(each.name) for each in walk_packages(shipwreck.ui.__path__, "shipwreck.ui.")]


@cache
def _painters():
    """The art that scenes ask for. None of it moves a control or a line of the pen's."""
    return [(backdrops, "menu_backdrop")] + [
        (module, name)
        for module in ui_modules()
        for name, value in vars(module).items()
        if name in _PICTURES or (name.startswith("draw_") and not value.__module__.startswith("shipwreck.ui"))
    ]


@contextmanager
def unpainted():
    nothing = pygame.Surface((0, 0))
    real = [(module, name, getattr(module, name)) for module, name in _painters()]
    for module, name, _ in real:
        give = _NOTHING.get(name, nothing)
        setattr(module, name, lambda *_, give=give, **__: give)
    try:
        yield
    finally:
        for module, name, value in real:
            setattr(module, name, value)


def each_unpainted(tour):
    """Plays a tour without its art, and has the art back at each stop."""
    while True:
        with unpainted():
            title = next(tour, None)
        if title is None:
            return
        yield title


def _inked(surface, rect, colour):
    return pygame.mask.from_threshold(surface.subsurface(rect), colour, (24, 24, 24)).count()


def redraw(window, surface, scale="100"):
    """Gives the lines of the uppermost scene. No time passes for it."""
    lines, write, painted = [], Pen.text, not isinstance(surface, Blank)

    def text(pen, box, text, style=theme.BODY, colour=theme.TEXT, align="left"):
        count, clip, rect = len(pen.written), pen.surface.get_clip(), pen.rect(box)
        before = pen.surface.subsurface(part).copy() if painted and (part := rect.clip(clip)) else None
        write(pen, box, text, style, colour, align)
        if not text.strip():
            return
        shown, seen = pen.written[-1] if len(pen.written) > count else (text, pygame.Rect())
        size = pen.px(style.size)
        width = min(rect.w, round(pen.width(shown, style) * pen.scale) - 2)
        ink = pygame.Rect(0, rect.centery - size // 2, width, size)
        ink.x = {"left": rect.x, "centre": rect.centerx - width // 2, "right": rect.right - width}[align]
        ground, inked = None, 0
        if before and seen:
            ground = pygame.transform.average_color(before, seen.clip(part).move(-part.x, -part.y))[:3]
            inked = _inked(pen.surface, seen, colour)
        lines.append(Line(pen, text, shown, ink, seen, clip, colour, ground, inked))

    app = window.app
    app.settings, window.surface = evolve(app.settings, scale=scale), surface
    with patch.object(Pen, "text", text), patch.object(app.scene, "tick", lambda seconds: None):
        app.frame([pygame.Event(pygame.WINDOWSIZECHANGED)], 0)
    return [line for line in lines if line.pen is app.canvas]


def _cut_short(line):
    if _STUB.search(line.shown):
        return True
    if line.shown == line.whole:
        return False
    ours = _THEIRS.sub(lambda name: " " * len(name[0]), line.whole)
    return any(map(str.isalnum, ours[len(line.shown) - 1 :]))


def text_faults(canvas, lines):
    panes = [canvas.rect(scroll.pane) for scroll in canvas.memory.scrolls.values() if scroll.spare]
    for line in lines:
        ink, clip = line.ink.inflate(-2, -2), line.clip
        scrolls = (
            any(pane.contains(clip) for pane in panes) and clip.left <= ink.left <= ink.right <= clip.right
        )
        if _cut_short(line):
            yield f"'{line.whole}' is cut short"
        elif not (clip.contains(ink) or scrolls):
            yield f"'{line.whole}' is clipped"
    seen = [line for line in lines if line.seen]
    inks = [line.seen.inflate(-1, -1) for line in seen]
    for number, line in enumerate(seen):
        for other in inks[number].collidelistall(inks[:number]):
            yield f"'{line.whole}' overlaps '{seen[other].whole}'"


def paint_faults(canvas, lines, moving):
    """A die may tumble across a line."""
    for line in (line for line in lines if line.ground):
        if contrast(line.colour, line.ground) < 4.5:
            yield f"'{line.whole}' is too faint"
        if (
            not moving
            and abs(_inked(canvas.surface, line.seen, line.colour) - line.inked) > 2 + line.inked / 20
        ):
            yield f"'{line.whole}' is painted over"


def _acts(control):
    return control.press or control.on_mouse or control.on_text


def reach_faults(canvas):
    screen = canvas.surface.get_rect()
    controls = [control for control in canvas.controls.values() if _acts(control)]
    for control in controls:
        rect, pane = canvas.rect(control.box), screen
        if scroll := control.scroll:
            pane = canvas.rect(scroll.pane)
            whole = pygame.Rect(pane.x, pane.y - canvas.px(scroll.offset), pane.w, canvas.px(scroll.content))
            inside = whole.inflate(4, 4).contains(rect) and pane.h >= min(rect.h, canvas.px(30))
        else:
            inside = control.visible == rect
        if not (inside and screen.contains(pane)):
            yield f"'{control.id}' is out of reach"
        elif min(rect.size) < canvas.px(_SMALLEST_TARGET) - 1:
            yield f"'{control.id}' is too small to hit"
    for under, over in combinations((control for control in controls if control.visible), 2):
        # A card may hold controls of its own.
        held = under.visible.contains(over.visible) and (under.scroll or under.visible != over.visible)
        if under.visible.inflate(-2, -2).colliderect(over.visible) and not held and over.visible != screen:
            yield f"'{over.id}' covers '{under.id}'"


def key_faults(window):
    """Walks the ring round every control, as Tab does."""
    canvas, scene = window.app.canvas, window.app.scene
    controls, memory = canvas.controls, canvas.memory
    keys = [control.shortcut for control in controls.values() if control.shortcut]
    yield from (f"two controls answer to {key}" for key in set(keys) if keys.count(key) > 1)
    if scene.moving:
        return
    router, reached = Router(memory, controls), set()
    for _ in controls:
        router.key(scene, "Tab")
        reached.add(memory.focus)
    for id, control in controls.items():
        if id in reached and control.on_mouse and not (control.on_key or control.press):
            yield f"'{id}' takes no keys"
        owner = _OWNERS.get(id.partition(":")[0]) or re.sub(r" (−|\+|bar|slider)$", "", id)
        by_owner = owner in reached and (controls[owner].on_key or controls[owner].shortcut == "Right")
        if _acts(control) and not (id in reached or control.shortcut or by_owner):
            yield f"'{id}' needs the mouse"


def focus_faults(window, surface):
    """The last control is the one most likely to need scrolling to."""
    app = window.app
    if app.scene.moving or not any(control.takes_focus for control in app.canvas.controls.values()):
        return
    app.canvas.memory.focus = None
    Router(app.canvas.memory, app.canvas.controls).key(app.scene, "Shift+Tab")
    redraw(window, surface)
    control = app.canvas.controls[app.canvas.memory.focus]
    edge = control.visible.inflate(8, 8).clip(surface.get_rect())
    ring = pygame.mask.from_threshold(surface.subsurface(edge), theme.WHITE, (1, 1, 1)).count()
    if not control.visible or ring < 2 * sum(control.visible.size):
        yield f"the ring round '{control.id}' cannot be seen"


def _layout_faults(window, size, scale):
    lines = redraw(window, blank(size), scale)
    return [*text_faults(window.app.canvas, lines), *reach_faults(window.app.canvas)]


def _scrolled_faults(window):
    """What lies further down each pane."""
    canvas = window.app.canvas
    panes = [scroll for id, scroll in canvas.memory.scrolls.items() if scroll.spare and id in canvas.controls]
    pages = max((int(scroll.spare // max(1, scroll.pane.h)) + 1 for scroll in panes), default=-1)
    for page in range(min(pages, _MOST_PAGES) + 1):
        for scroll in panes:
            scroll.offset = min(scroll.spare, page * scroll.pane.h)
        yield from _layout_faults(window, SMALLEST, "100")


@contextmanager
def _put_back(window):
    memory, surface, settings = window.app.scene.memory, window.surface, window.app.settings
    focus, offsets = memory.focus, {id: scroll.offset for id, scroll in memory.scrolls.items()}
    yield
    memory.focus = focus
    for id, offset in offsets.items():
        memory.scrolls[id].offset = offset
    with unpainted():
        redraw(window, surface, settings.scale)


def faults(window, sizes=SIZES):
    """Each fault of the screen that is showing, with the smallest size at which it was found."""
    found = {}
    with _put_back(window), unpainted():
        for size in reversed(sizes):
            for scale in sizes[size]:
                found |= dict.fromkeys(_layout_faults(window, size, scale), f"{size} at {scale}")
        found |= dict.fromkeys(_scrolled_faults(window), "scrolled")
        found |= dict.fromkeys(key_faults(window), "by keys")
    return [f"{fault} ({where})" for fault, where in found.items()]


def painted_faults(window, surface):
    """Leaves the screen's picture on the surface."""
    with _put_back(window):
        window.app.scene.memory.focus = None
        lines = redraw(window, surface)
        return [
            *paint_faults(window.app.canvas, lines, window.app.scene.moving),
            *focus_faults(window, surface.copy()),
        ]
