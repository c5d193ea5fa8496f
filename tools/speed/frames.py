"""Frames at 1920x1080 while pieces move, charts pan and dice roll, through the window's own event loop."""

import time
from collections import defaultdict
from collections.abc import Iterator
from math import cos, sin, tau
from statistics import median, quantiles
from typing import Any

import psutil
import pygame

from shipwreck.bots.catalogue import bot_levels, make_bot
from shipwreck.bots.seats import with_computers
from shipwreck.files.saves import Unsaved
from shipwreck.files.scenarios import find_scenario, load_scenario
from shipwreck.files.settings import Settings
from shipwreck.rules.catalogue import start
from shipwreck.rules.events import PLAYER, Rolled
from shipwreck.ui.app import FRAMES_A_SECOND, App
from shipwreck.ui.campaign.watching import Watching
from shipwreck.ui.game.solo import Showing
from shipwreck.ui.launch import open_window
from shipwreck.ui.menus.main import MainMenu, sit_down
from shipwreck.ui.parts.chart_pane import CHART
from speed.figures import Figure
from speed.window import MB, MOST_MB

SIZE = 1920, 1080
TARGET = 5.0
SCENARIOS = "empire-waters", "iceland-gap", "miklagard", "rodgers"
"""Each game on its largest map."""
_FRAMES, _LAP = 4000, 240
clock = time.perf_counter


class Table:
    """A real window at 60 frames a second, which keeps the time that each frame took."""

    def __init__(self, window: pygame.Window) -> None:
        self.window, self.pace = window, pygame.time.Clock()
        self.app = App(window.get_surface, Settings(sound=False))
        self.app.show(MainMenu(self.app))
        self.taken: dict[str, list[float]] = defaultdict(list)
        self.worked: dict[str, list[float]] = defaultdict(list)
        """The same frames by processor time, which leaves out the turns of other programs."""
        self.process, self.most_held = psutil.Process(), 0
        self.frame("")

    def frame(self, doing: str, *events: pygame.Event) -> None:
        began, worked = clock(), time.thread_time()
        drawn = self.app.frame(list(events), 1 / FRAMES_A_SECOND)
        if doing:
            self.taken[doing].append((clock() - began) * 1000)
            self.worked[doing].append((time.thread_time() - worked) * 1000)
        if drawn:
            self.window.flip()
        pygame.event.clear()
        self.most_held = max(self.most_held, self.process.memory_info().rss)
        # Resting lets the processor's caches go cold, as they do in play.
        self.pace.tick(FRAMES_A_SECOND)

    def sit(self, name: str, seed: int) -> Unsaved[Any, Any]:
        scenario = load_scenario(find_scenario(name)).scenario
        if len(seats := start(scenario, 0).state.seats) > 1:
            scenario = with_computers(scenario, dict.fromkeys(seats, "admiral"))
        sit_down(self.app, saved := Unsaved(start(scenario, seed)))
        self.frame("")
        return saved

    def play(self, name: str, seed: int) -> Iterator[None]:
        """Yields after each frame of one game. A computer makes the player's decisions."""
        game = self.sit(name, seed).game
        while True:
            scene = self.app.scene
            if scene.moving:
                reel = scene.playback if isinstance(scene, Watching) else getattr(scene, "reel", None)
                self.frame("" if not reel else "rolling" if isinstance(reel.event, Rolled) else "moving")
                yield
                continue
            if not isinstance(scene, Showing) or (game.over and scene.reel.done):
                return
            if scene.reel.held:
                scene.release()
            else:
                bot = make_bot(game, PLAYER, bot_levels(game.rules.game).default)
                scene.host.say(bot.decide(game.view(PLAYER)).text)
            self.frame("")

    def pan(self) -> None:
        """At each zoom, drag the chart once round a circle as wide as its pane, in four seconds."""
        pane = self.app.canvas.controls[CHART].visible
        for _ in range(4):
            self.frame("", pygame.Event(pygame.MOUSEMOTION, pos=pane.center, rel=(0, 0), buttons=(0, 0, 0)))
            self.frame("", pygame.Event(pygame.MOUSEWHEEL, y=1))
            self.frame("", pygame.Event(pygame.MOUSEBUTTONDOWN, pos=pane.center, button=pygame.BUTTON_RIGHT))
            at = pygame.Vector2(pane.center)
            for step in range(1, _LAP + 1):
                turn = tau * step / _LAP
                to = round(pane.center + pygame.Vector2(sin(turn), 1 - cos(turn)) * pane.w / 2)
                self.frame(
                    "panning", pygame.Event(pygame.MOUSEMOTION, pos=to, rel=to - at, buttons=(0, 0, 1))
                )
                at = to
            self.frame("", pygame.Event(pygame.MOUSEBUTTONUP, pos=at, button=pygame.BUTTON_RIGHT))


def bare_blit() -> float:
    source, target = pygame.Surface(SIZE), pygame.Surface(SIZE)
    source.fill("navy")
    taken = []
    for _ in range(200):
        began = clock()
        target.blit(source)
        taken.append((clock() - began) * 1000)
    return median(taken)


def paced_blit(window: pygame.Window) -> float:
    """The 99th percentile of frames that are one blit to the window. It shows how noisy the machine is."""
    source, pace, taken = window.get_surface().copy(), pygame.time.Clock(), []
    for _ in range(4 * _LAP):
        began = clock()
        window.get_surface().blit(source)
        taken.append((clock() - began) * 1000)
        window.flip()
        pace.tick(FRAMES_A_SECOND)
    return quantiles(taken, n=100)[-1]


def time_frames(name: str, window: pygame.Window) -> Table:
    table = Table(window)
    frames = (frame for seed in range(1, 1000) for frame in table.play(name, seed))
    for _ in zip(range(_FRAMES), frames, strict=False):
        pass
    table.sit(name, 1)
    while CHART not in table.app.canvas.controls:
        table.frame("")
    table.pan()
    return table


def measure() -> list[Figure]:
    figures, held, window = [], [], open_window(SIZE)
    for name in SCENARIOS:
        table, blit, paced = time_frames(name, window), bare_blit(), paced_blit(window)
        held.append(table.most_held / MB)
        for doing, taken in sorted(table.taken.items()):
            slow, busy = (quantiles(each, n=100)[-1] for each in (taken, table.worked[doing]))
            figures.append(
                Figure(
                    f"Frames of `{name}`, {doing} ({len(taken):,})",
                    f"99% under {slow:.1f} ms ({busy:.1f} of processor time); "
                    f"median {median(taken):.1f}, worst {max(taken):.0f}",
                    f"a blit takes {blit:.2f} ms: {slow / blit:.0f}x; as a frame, 99% under {paced:.1f}",
                    f"{TARGET:.0f} ms",
                    slow < TARGET,
                )
            )
    window.destroy()
    what, peaks = "Memory over those four games, in one process", ", ".join(f"{peak:.0f}" for peak in held)
    return [*figures, Figure(what, f"peak {peaks} MB", "", f"{MOST_MB} MB", max(held) < MOST_MB)]
