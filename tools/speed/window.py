"""The real program in a real window: how soon it shows, what it does when idle, and its memory."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread

import psutil

from speed.figures import Figure

_WATCHED = """
import pygame
class Window(pygame.Window):
    def __init__(self, title, size, **others):
        super().__init__(title, (1920, 1080), **others)
    def flip(self):
        super().flip()
        print(flush=True)
pygame.Window = Window
"""
_BARE = """
pygame.display.init()
window = pygame.Window("Bare", (1920, 1080))
window.get_surface().fill("navy")
window.flip()
while True:
    pygame.event.wait()
"""
_OURS = "import runpy; runpy.run_module('shipwreck', run_name='__main__')"
MB, MOST_MB = 1e6, 200


class Running:
    def __init__(self, child: subprocess.Popen[bytes], began: float) -> None:
        assert child.stdout
        if not child.stdout.readline():
            raise SystemExit("No window opened. With no screen, run this under xvfb-run: see docs/speed.md.")
        self.launch = time.perf_counter() - began
        self.process, self.frames = psutil.Process(child.pid), 0
        Thread(target=self._count, args=(child.stdout,), daemon=True).start()

    def _count(self, flips: Iterator[bytes]) -> None:
        for _ in flips:
            self.frames += 1


@contextmanager
def running(program: str, *arguments: str) -> Iterator[Running]:
    with TemporaryDirectory() as home:
        quiet = {
            "PYGAME_HIDE_SUPPORT_PROMPT": "1",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
            "SHIPWRECK_HOME": home,
        }
        command, began = [sys.executable, "-c", _WATCHED + program, *arguments], time.perf_counter()
        child = subprocess.Popen(command, env=os.environ | quiet, stdout=subprocess.PIPE)
        try:
            yield Running(child, began)
        finally:
            child.kill()
            child.wait()


def launch() -> list[Figure]:
    taken: dict[str, list[float]] = {_BARE: [], _OURS: []}
    for program in [*taken] * 15:
        with running(program) as run:
            taken[program].append(run.launch * 1000)
    bare, ours = map(median, taken.values())
    what, baseline = (
        "Launch to the first menu frame",
        f"a bare window takes {bare:.0f} ms: {ours / bare:.1f}x",
    )
    return [Figure(what, f"{ours:.0f} ms", baseline, "2x", ours <= 2 * bare)]


def _at_rest(program: str, *arguments: str) -> tuple[int, float]:
    with running(program, *arguments) as run:
        time.sleep(5)
        frames, cpu = run.frames, run.process.cpu_percent(10)
        return run.frames - frames, cpu


def idle() -> list[Figure]:
    _, bare = _at_rest(_BARE)
    figures = []
    for where, arguments in (("the menu", ()), ("a patrol", ("play", "empire-waters", "--seed", "1"))):
        frames, cpu = _at_rest(_OURS, *arguments)
        measured, baseline = f"{frames} redraws, {cpu:.1f}% of a core", f"a bare loop takes {bare:.1f}%"
        met = not frames and cpu <= bare + 1
        figures.append(Figure(f"Idle for 10 s at {where}", measured, baseline, "none; within 1 point", met))
    return figures


def memory(minutes: float) -> list[Figure]:
    """Watches a demo's memory. It is flat if the last quarter's peak is within 5% of the second's."""
    with running(_BARE) as run:
        bare = run.process.memory_info().rss / MB
    held = []
    with running(_OURS, "demo", "--seed", "1") as run:
        for _ in range(240):
            time.sleep(minutes / 4)
            held.append(run.process.memory_info().rss / MB)
    peaks = [max(held[start : start + 60]) for start in range(0, 240, 60)]
    return [
        Figure(
            f"Memory over {minutes:g} minutes of `demo` ({run.frames:,} frames)",
            f"peak {', '.join(f'{peak:.0f}' for peak in peaks)} MB, by quarters",
            f"a bare window holds {bare:.0f} MB",
            f"{MOST_MB} MB, and flat",
            max(peaks) < MOST_MB and peaks[3] <= peaks[1] * 1.05,
        )
    ]
