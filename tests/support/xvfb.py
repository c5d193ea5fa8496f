"""The real program in a real window, worked by real clicks and keys."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

needs_xvfb = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="Xvfb and xdotool are not installed"
)
_PATIENCE = 60


class Desktop:
    def __init__(self, environment, pid):
        self.environment, self.pid = environment, pid

    def do(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(
            command, env=self.environment, check=True, capture_output=True, timeout=_PATIENCE
        )

    def click(self, pos):
        self.do("mousemove", round(pos[0]), round(pos[1]), "click", 1)

    def until(self, condition):
        deadline = time.monotonic() + _PATIENCE
        while not condition():
            assert time.monotonic() < deadline, "The window did not respond."
            time.sleep(0.05)

    def settle(self):
        """Until the program has been idle for longer than any screen ignores presses, however slow it is."""
        work, since = None, 0.0

        def idle():
            nonlocal work, since
            state, *numbers = (
                Path(f"/proc/{self.pid}/stat").read_text(encoding="utf-8").rpartition(")")[2].split()
            )
            if state == "D" or work is None or int(numbers[10]) > work + 3:
                work, since = int(numbers[10]), time.monotonic()
            return time.monotonic() - since > 1.2

        self.until(idle)


@contextmanager
def real_window(*arguments, size="1280x720"):
    """The window fills the screen, so its pixels are the screen's."""
    read, write = os.pipe()
    command = ["Xvfb", "-displayfd", str(write), "-screen", "0", f"{size}x24", "-noreset"]
    with subprocess.Popen(command, pass_fds=[write], stderr=subprocess.DEVNULL) as server:
        os.close(write)
        try:
            with os.fdopen(read) as pipe:
                display = f":{pipe.readline().strip()}"
            environment = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11"}
            with subprocess.Popen(
                [sys.executable, "-m", "shipwreck", *map(str, arguments)], env=environment
            ) as game:
                try:
                    desktop = Desktop(environment, game.pid)
                    window = desktop.do(
                        "search", "--sync", "--onlyvisible", "--pid", game.pid
                    ).stdout.split()[0]
                    desktop.do("windowsize", "--sync", int(window), *size.split("x"))
                    desktop.do("windowmove", int(window), 0, 0, "windowfocus", int(window))
                    yield desktop
                    assert game.poll() is None, "The program has stopped."
                finally:
                    game.kill()
        finally:
            server.terminate()
