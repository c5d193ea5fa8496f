"""Frames at 1920x1080 as a player feels them: each game is played, zoomed and dragged by input events."""

import os
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count, cycle, islice
from math import cos, sin, tau
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

import psutil
import pygame

from shipwreck.bots.seats import with_computers
from shipwreck.files.home import new_save_path
from shipwreck.files.scenarios import find_scenario, load_scenario
from shipwreck.files.settings import Settings
from shipwreck.play.match import Match
from shipwreck.rules.catalogue import start
from shipwreck.ui.app import FRAMES_A_SECOND, App
from shipwreck.ui.game.catalogue import show_match
from shipwreck.ui.launch import open_window
from shipwreck.ui.menus.main import MainMenu
from shipwreck.ui.parts.chart_pane import CHART
from speed.figures import Figure
from speed.window import MB, MOST_MB

SIZE = 1920, 1080
SCENARIOS = "iceland-gap", "coral-sea", "empire-waters", "miklagard", "rodgers"
"""Each game on its largest map, and a campaign with aircraft."""
_FRAME_MS, _WORST_MS = 1000 / FRAMES_A_SECOND, 100
_FRAMES, _LAP, _ZOOMS = 3000, 240, 4
_PAUSE = 1.0
"""Seconds that the player takes over a press, which outlast any screen's guard."""
_KEYS = pygame.K_RETURN, pygame.K_RETURN, pygame.K_1
"""The main button, or else the first choice."""


class Frame(NamedTuple):
    clock_ms: float
    """From when it was due to the end of its flip."""
    processor_ms: float
    """The window's own thread alone, so without the X server's share of the flip."""


class TimedWindow:
    """Runs the event loop's frames at 60 a second, and keeps the time of each that drew."""

    def __init__(self, window: pygame.Window) -> None:
        self.window = window
        self.app = App(window.get_surface, Settings(sound=False))
        self.frames: dict[str, list[Frame]] = defaultdict(list)
        self.most_memory = 0
        self._due = time.perf_counter()

    def frame(self, doing: str, *events: pygame.Event, seconds: float = 1 / FRAMES_A_SECOND) -> None:
        due = max(self._due, time.perf_counter())
        time.sleep(max(0, due - time.perf_counter()))
        worked = time.thread_time()
        if self.app.frame(list(events), seconds):
            self.window.flip()
            taken = time.perf_counter() - due, time.thread_time() - worked
            self.frames[doing].append(Frame(*(each * 1000 for each in taken)))
        self._due = due + 1 / FRAMES_A_SECOND
        pygame.event.clear()
        self.most_memory = max(self.most_memory, psutil.Process().memory_info().rss)

    def open_game(self, name: str, seed: int) -> None:
        scenario = load_scenario(find_scenario(name)).scenario
        if len(seats := start(scenario, 0).state.seats) > 1:
            scenario = with_computers(scenario, dict.fromkeys(seats, "admiral"))
        self.app.show(MainMenu(self.app))
        show_match(self.app, Match.at(new_save_path(name), start(scenario, seed)))
        self.frame("opening")

    def play(self, name: str) -> Iterator[None]:
        """Yields after each frame of one game after another."""
        for seed in count(1):
            self.open_game(name, seed)
            keys = cycle(_KEYS)
            while not isinstance(self.app.scene, MainMenu):
                if self.app.scene.moving:
                    self.frame("playing")
                else:
                    key = next(keys)
                    press = (pygame.Event(kind, key=key, mod=0) for kind in (pygame.KEYDOWN, pygame.KEYUP))
                    self.frame("playing", *press, seconds=_PAUSE)
                yield

    def zoom_and_drag(self) -> None:
        """At each zoom, drags the chart once round a circle as wide as its pane, in four seconds."""
        doing, pane = "zooming and dragging", self.app.canvas.controls[CHART].visible
        for _ in range(_ZOOMS):
            at, button = pygame.Vector2(pane.center), pygame.BUTTON_RIGHT
            self.frame(doing, pygame.Event(pygame.MOUSEMOTION, pos=at, rel=(0, 0), buttons=(0, 0, 0)))
            self.frame(doing, pygame.Event(pygame.MOUSEWHEEL, y=1))
            self.frame(doing, pygame.Event(pygame.MOUSEBUTTONDOWN, pos=at, button=button), seconds=_PAUSE)
            for step in range(1, _LAP + 1):
                turn = tau * step / _LAP
                to = round(pane.center + pygame.Vector2(sin(turn), 1 - cos(turn)) * pane.w / 2)
                self.frame(doing, pygame.Event(pygame.MOUSEMOTION, pos=to, rel=to - at, buttons=(0, 0, 1)))
                at = to
            self.frame(doing, pygame.Event(pygame.MOUSEBUTTONUP, pos=at, button=button))


def bare_flips(window: pygame.Window) -> list[float]:
    """Milliseconds for frames that are one blit and the flip, at 60 a second."""
    source, pace, taken = window.get_surface().copy(), pygame.time.Clock(), []
    for _ in range(_LAP):
        began = time.perf_counter()
        window.get_surface().blit(source)
        window.flip()
        taken.append((time.perf_counter() - began) * 1000)
        pace.tick(FRAMES_A_SECOND)
    return taken


def time_frames(name: str, window: pygame.Window) -> TimedWindow:
    timed = TimedWindow(window)
    for _ in islice(timed.play(name), _FRAMES):
        pass
    timed.open_game(name, 1)
    while CHART not in timed.app.canvas.controls:
        timed.frame("playing")
    timed.zoom_and_drag()
    return timed


def _slowest_hundredth(taken: Sequence[float]) -> float:
    return quantiles(taken, n=100, method="inclusive")[-1]


def _figure(name: str, timed: TimedWindow, bare: list[float]) -> Figure:
    clock, processor = zip(*(frame for frames in timed.frames.values() for frame in frames), strict=True)
    worst = ", ".join(f"{max(frames).clock_ms:.0f} {doing}" for doing, frames in timed.frames.items())
    return Figure(
        f"{len(clock):,} frames of `{name}`",
        f"median {median(clock):.1f} ms; 99% under {_slowest_hundredth(clock):.1f} "
        f"({_slowest_hundredth(processor):.1f} of processor time); worst {worst}",
        f"a bare flip: median {median(bare):.1f} ms ({median(clock) / median(bare):.1f}x); "
        f"99% under {_slowest_hundredth(bare):.1f}",
        f"99% under {_FRAME_MS:.1f} ms; none over {_WORST_MS}",
        _slowest_hundredth(clock) < _FRAME_MS and max(clock) <= _WORST_MS,
    )


def measure() -> list[Figure]:
    figures, peaks, window = [], [], open_window(SIZE)
    with TemporaryDirectory() as home, patch.dict(os.environ, SHIPWRECK_HOME=home):
        for name in SCENARIOS:
            timed = time_frames(name, window)
            figures.append(_figure(name, timed, bare_flips(window)))
            peaks.append(timed.most_memory / MB)
    window.destroy()
    what, measured = "Memory over those games, in one process", f"peak {max(peaks):.0f} MB"
    return [*figures, Figure(what, measured, "", f"{MOST_MB} MB", max(peaks) < MOST_MB)]
