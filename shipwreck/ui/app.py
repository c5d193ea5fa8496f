"""The event loop: a stack of scenes, drawn only when something has changed."""

import time
from collections.abc import Callable
from contextlib import suppress
from math import dist
from pathlib import Path
from queue import SimpleQueue

import pygame

from shipwreck.art import theme
from shipwreck.art.shapes import fill_rect
from shipwreck.files.settings import Settings
from shipwreck.play.errors import Overtaken
from shipwreck.ui import sounds
from shipwreck.ui.kit.canvas import Action, Canvas, Control, Memory
from shipwreck.ui.kit.haste import AIMED, Haste, Hasty, Press
from shipwreck.ui.kit.input_method import composes
from shipwreck.ui.kit.keys import REPEATING, key_name
from shipwreck.ui.kit.scene import Router, Scene
from shipwreck.ui.kit.screens import in_pixels

SMALLEST = (1280, 720)
FRAMES_A_SECOND = 60
_SETTLING = 6
"""A card or list that has changed length shifts its neighbours, and settles within so many drawings."""
_PACE = {"slow": 0.6, "normal": 1.0, "fast": 2.5, "none": 1e9}
_PRESSES = (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_WAKE = pygame.event.custom_type()
_EXPOSURES = (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED)


def _draw_notice(ui: Canvas, notice: str) -> None:
    row = ui.screen.inset(theme.XL).bottom(40)
    box = row.centred(min(row.w, ui.width(notice, theme.STRONG) + 2 * theme.L), row.h)
    ui.fill(box, theme.PAPER, edge=theme.EMBER)
    ui.text(box.inset(theme.M, 0), notice, theme.STRONG, theme.INK, "centre")


class App:
    def __init__(self, surface: Callable[[], pygame.Surface], settings: Settings) -> None:
        self.settings = settings
        self.scenes: list[Scene] = []
        self.running = True
        self.hide: Callable[[], object] | None = None
        """What F2 does, from any scene or dialog."""
        self.warning = ""
        """Stands across the foot of every screen until its cause is mended."""
        self.mend: Callable[[], object] | None = None
        self.overtaken: Callable[[Overtaken], object] = lambda error: None
        """Whichever scene was answering is out of date, so the game must choose another."""
        self.closing: Callable[[], object] = self.quit
        """What the window's close button does."""
        self.leaving: Callable[[Action], object] | None = None
        """Puts away the game or draft in hand, and goes on only if nothing is lost by it."""
        self.rescue: Callable[[], str] | None = None
        """Saves the game in hand after an unexpected error, and says how that went."""
        self.show_main_menu: Callable[[], object] = self.quit
        self.dropped: Callable[[Path], object] = lambda path: None
        self.density: Callable[[], float] = lambda: 1.0
        """Pixels to each of the system's points: 2 on a Retina screen."""
        self.after_input: Callable[[], object] = lambda: None
        """Called in every frame, for a game to follow what was done elsewhere."""
        self._calls = SimpleQueue[Callable[[], object]]()
        self._surface = surface
        self._sounds = sounds.Sounds()
        self._haste = Haste()
        self._doubt = ""
        """Why the press that is being handled may be a slip."""
        self._held_keys: set[int] = set()
        self._holder: str | None = None
        self._mouse = self._mouse_at_first = (-1, -1)
        self._age = 0.0
        self._stale = True
        self._unshown = False
        self.canvas = Canvas(surface(), 1, Memory())

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def largest_scale(self) -> float:
        width, height = self._surface().size
        return min(width / SMALLEST[0], height / SMALLEST[1])

    @property
    def scale(self) -> float:
        if self.settings.scale == "fit":
            return self.largest_scale
        return min(int(self.settings.scale) / 100 * self.density(), self.largest_scale)

    @property
    def pace(self) -> float:
        return _PACE[self.settings.animation]

    def show(self, scene: Scene) -> None:
        """In place of all the others."""
        while self.scenes:
            self.scenes.pop().closed()
        self.open(scene)

    def open(self, scene: Scene) -> None:
        """Over the present scene, to which `close` returns."""
        self.scenes.append(scene)
        self._changed_scene()

    def close(self) -> None:
        self.scenes.pop().closed()
        self._changed_scene()

    def quit(self) -> None:
        self.running = False

    def call_soon(self, call: Callable[[], object]) -> None:
        """From any thread: have it called in the next frame, even if the window is idle."""
        self._calls.put(call)
        with suppress(pygame.error):
            pygame.event.post(pygame.Event(_WAKE))

    def sound(self, name: sounds.Name) -> None:
        if self.settings.sound:
            self._sounds.play(name)

    def refuse_haste(self) -> None:
        """Call it before whatever cannot be undone. Raises `Hasty` if the press in hand may be a slip."""
        if self._doubt:
            raise Hasty(self._doubt)

    def _changed_scene(self) -> None:
        self._age, self._holder, self._stale = 0.0, None, True
        self.scene.memory.hover, self._mouse_at_first = None, self._mouse

    def _is_meant(self, event: pygame.Event) -> bool:
        """The second half of a double click comes at once, and in the same place."""
        moved = hasattr(event, "pos") and dist(event.pos, self._mouse_at_first) > AIMED * self.scale
        return self._age >= self.scene.guard or (moved and self._age > 0 and self.scene.trusts_aim)

    def run(self, flip: Callable[[], object]) -> None:
        clock, before = pygame.time.Clock(), time.monotonic()
        while self.running:
            idle = not (self.scene.moving or self._stale)
            events = [pygame.event.wait()] if idle else []
            now = time.monotonic()
            if self.frame(events + pygame.event.get(), now - before):
                flip()
            # A new scene's guard runs from when it is first seen, however long it took to draw.
            before = now if self._age else time.monotonic()
            if not idle:
                clock.tick(FRAMES_A_SECOND)

    def frame(self, events: list[pygame.Event], seconds: float) -> bool:
        """Let time pass, take in events, and draw if need be. Says whether there is a new picture."""
        self._age += seconds
        self._haste.tick(seconds)
        moving, pressed = self.scene.moving, False
        try:
            if moving:
                self.scene.tick(min(seconds, 0.1) * self.pace)
                self._stale = True
            for event in events:
                # A press must meet the controls as they now are, or a second click could repeat the first.
                if event.type in _PRESSES:
                    self._draw()
                    self._note_buttons(by_hand=pressed or not moving)
                    pressed = True
                if composes(self.canvas, event):
                    self._stale = True
                else:
                    self._try(in_pixels(event, self.density()))
            while not self._calls.empty():
                self._calls.get()()
            self.after_input()
        except Overtaken as error:
            self._held_keys.clear()
            self.overtaken(error)
        # In mid-motion, the next frame is soon enough for things to settle.
        self._draw(1 if self._age and self.scene.moving and not events else _SETTLING)
        self._note_buttons(by_hand=pressed or not moving)
        fresh, self._unshown = self._unshown, False
        return fresh

    def _note_buttons(self, by_hand: bool) -> None:
        keyed = tuple(id for id, each in self.canvas.controls.items() if each.press and each.shortcut)
        self._haste.see((id(self.canvas.memory), keyed), by_hand)

    def _try(self, event: pygame.Event) -> None:
        try:
            self._handle(event)
        except Hasty as hasty:
            self.scene.memory.notice, self._stale = str(hasty), True
        finally:
            self._doubt = ""

    def _handle(self, event: pygame.Event) -> None:
        router = Router(self.canvas.memory, self.canvas.controls)
        current = self.canvas.memory is self.scene.memory
        if event.type == pygame.QUIT:
            self.closing()
            self._stale = True
        elif event.type == pygame.DROPFILE:
            self.dropped(Path(event.file))
            self._stale = True
        elif event.type == pygame.KEYUP:
            self._held_keys.discard(event.key)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._held_keys.clear()
        elif event.type == pygame.KEYDOWN:
            self._key_down(event, router)
        elif event.type == pygame.MOUSEMOTION:
            self._move(event, router)
        elif event.type == pygame.MOUSEWHEEL and current:
            router.wheel(event.y, self._mouse)
        else:
            if event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
                self._note_press((event.pos[0] / self.scale, event.pos[1] / self.scale))
            if self._is_meant(event):
                self._press(event, router)
        self._stale |= event.type in (*_PRESSES, *_EXPOSURES, pygame.MOUSEWHEEL)

    def _note_press(self, press: Press) -> None:
        self._haste.press(press)
        self._doubt = self._haste.doubt
        self.scene.memory.notice = ""

    def _move(self, event: pygame.Event, router: Router) -> None:
        self._mouse = event.pos
        if self._holder:
            router.held(self._holder, event)
            self._stale = True
            # Buttons that the hand passes over during a drag are not being pointed at.
            if (held := self.canvas.controls.get(self._holder)) and held.on_mouse:
                return
        self._stale |= router.hover(event.pos)

    def _press(self, event: pygame.Event, router: Router) -> None:
        # A letter that opened this scene is not meant to be typed into it as well.
        if event.type == pygame.TEXTINPUT and self._age:
            router.text(self.scene, event.text)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            self._holder = router.button_down(event)
        elif event.type == pygame.MOUSEBUTTONUP and (holder := self._holder):
            self._holder, self._doubt = None, self._haste.doubt
            router.held(holder, event)

    def _key_down(self, event: pygame.Event, router: Router) -> None:
        name, repeat = key_name(event), event.key in self._held_keys
        self._held_keys.add(event.key)
        if not name or (repeat and name not in REPEATING):
            return
        self._note_press(name)
        if name == "F2" and self.hide:
            self.hide()
        elif name == "Ctrl+Q":
            self.closing()
        elif self._age >= self.scene.guard:
            router.key(self.scene, name)

    def _draw(self, most: int = _SETTLING) -> None:
        for _ in range(most):
            if self._stale and self.scenes:
                self._draw_scenes()
                self._stale = self.canvas.unsettled
        self._stale = False

    def _draw_scenes(self) -> None:
        surface, self._unshown = self._surface(), True
        fill_rect(surface, theme.TABLE, surface.get_rect())
        first = max(index for index, scene in enumerate(self.scenes) if not scene.floats or index == 0)
        for scene in self.scenes[first:]:
            self.canvas = Canvas(surface, self.scale, scene.memory)
            scene.draw(self.canvas)
        self.canvas.draw_focus()
        if self.warning:
            self._draw_warning(self.canvas)
        if notice := self.scene.memory.notice:
            _draw_notice(self.canvas, notice)

    def _draw_warning(self, ui: Canvas) -> None:
        strip = ui.screen.bottom(theme.L)
        ui.fill(strip, theme.EMBER, 0)
        ui.add(Control("Try saving again", strip, self.mend, "Ctrl+S", takes_focus=False))
        ui.text(strip.inset(theme.L, 0), self.warning, theme.CAPTION, theme.WHITE)
