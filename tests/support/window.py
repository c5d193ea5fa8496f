"""Plays the window through its event loop, with no display."""

import time

import pygame

from shipwreck.files.settings import Settings
from shipwreck.play.match import Match
from shipwreck.ui.app import App
from shipwreck.ui.campaign.desks.desk import COMMIT_KEY
from shipwreck.ui.game.catalogue import show_match
from shipwreck.ui.game.curtain import LIFT_KEY, Curtain
from shipwreck.ui.menus.main import MainMenu

SMALL = (640, 360)
"""The layout is the same at any size, and this one is quick to draw."""

_KEYS = {"Enter": "return", "Esc": "escape", "PgDn": "page down", "PgUp": "page up"}
_MODS = {"Ctrl": pygame.KMOD_LCTRL, "Shift": pygame.KMOD_LSHIFT, "Alt": pygame.KMOD_LALT}


class Window:
    def __init__(self, size=(1280, 720), animation="none", on_frame=None, **settings):
        pygame.display.init()
        self.surface = pygame.Surface(size)
        self.app = App(lambda: self.surface, Settings(animation=animation, sound=False, **settings))
        self.app.show(MainMenu(self.app))
        self.on_frame = on_frame
        self.frame()

    def sit(self, game, path, pins=None):
        self.match = Match.at(path, game, pins)
        show_match(self.app, self.match)
        self.frame()
        return self

    def frame(self, *events, seconds=0.0):
        drawn = self.app.frame(list(events), seconds)
        if drawn and self.on_frame:
            self.on_frame(self)
        return drawn

    def resize(self, size):
        self.surface = pygame.Surface(size)
        self.frame(pygame.Event(pygame.WINDOWSIZECHANGED))

    def close(self):
        """Presses the close button. True if the program ended."""
        self.frame(pygame.Event(pygame.QUIT))
        return not self.app.running

    def wait(self):
        """Until nothing moves and the scene takes presses, as a person would."""
        pictures, patience = 0, time.monotonic() + 120
        while self.app.scene.moving and pictures < 5000:
            assert time.monotonic() < patience, f"{self.scene} does not come to rest"
            if self.frame(seconds=0.1):
                pictures += 1
            else:
                # It may be waiting for another thread, which goes by the real clock.
                time.sleep(0.0005)
        self.frame(seconds=1)
        return self

    @property
    def scene(self):
        """The class of the scene on top."""
        return type(self.app.scene)

    @property
    def scenes(self):
        """The classes of the open scenes, from the bottom up."""
        return [type(scene) for scene in self.app.scenes]

    @property
    def text(self):
        return " ".join(text for text, _ in self.app.canvas.written)

    @property
    def controls(self):
        return self.app.canvas.controls

    @property
    def pixels(self):
        return pygame.image.tobytes(self.surface, "RGB")

    def key_event(self, name, kind=pygame.KEYDOWN):
        *mods, key = name.split("+") if len(name) > 1 else [name]
        code = pygame.key.key_code(_KEYS.get(key, key.lower()))
        return pygame.Event(kind, key=code, mod=sum(_MODS[mod] for mod in mods))

    def tap(self, name):
        self.frame(self.key_event(name), self.key_event(name, pygame.KEYUP))

    def press(self, *names):
        """Deliberate presses. "Enter" is the brass button's key at a curtain or desk; `tap` is literal."""
        for name in names:
            self.wait()
            self.tap(self._main_key() if name == "Enter" else name)
        return self.wait()

    def _main_key(self):
        focused = self.controls.get(self.app.scene.memory.focus)
        keys = {control.shortcut for control in self.controls.values()}
        if (focused and focused.press) or "Enter" in keys:
            return "Enter"
        return LIFT_KEY if self.scene is Curtain else COMMIT_KEY if COMMIT_KEY in keys else "Enter"

    def tab_to(self, id):
        for _ in range(len(self.wait().controls) + 1):
            if self.app.scene.memory.focus == id:
                return self
            self.tap("Tab")
        raise AssertionError(f"Tab does not reach '{id}' on {self.scene}, among {list(self.controls)}")

    def type(self, text):
        self.wait().frame(*(pygame.Event(pygame.TEXTINPUT, text=letter) for letter in text))
        return self

    def click_at(self, pos):
        pos = round(pos[0]), round(pos[1])
        self.frame(
            pygame.Event(pygame.MOUSEMOTION, pos=pos, rel=(0, 0), buttons=(0, 0, 0)),
            pygame.Event(pygame.MOUSEBUTTONDOWN, pos=pos, button=1),
            pygame.Event(pygame.MOUSEBUTTONUP, pos=pos, button=1),
        )

    def click(self, *ids):
        for id in ids:
            self.wait()
            assert id in self.controls, f"{self.scene} has no '{id}' among {list(self.controls)}"
            if (control := self.controls[id]).scroll:
                control.scroll.reveal(control.box)
                self.frame(pygame.Event(pygame.WINDOWEXPOSED))
            rect = self.controls[id].visible
            # A card's middle may hold controls of its own.
            self.click_at((rect.centerx, min(rect.centery, rect.top + 20)))
        return self.wait()

    def centre(self, space):
        return self.app.scene.chart.camera.centre(space)

    def click_spaces(self, *spaces):
        for space in spaces:
            self.wait().click_at(self.centre(space))
        return self

    def drag(self, *spaces):
        path = [tuple(map(round, self.wait().centre(space))) for space in spaces]
        moves = [pygame.Event(pygame.MOUSEMOTION, pos=pos, rel=(0, 0), buttons=(1, 0, 0)) for pos in path[1:]]
        self.frame(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=path[0], button=1), *moves)
        self.frame(pygame.Event(pygame.MOUSEBUTTONUP, pos=path[-1], button=1))
        return self

    def save_picture(self, path):
        pygame.image.save(self.surface, path)
