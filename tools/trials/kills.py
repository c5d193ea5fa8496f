"""Games played with `shipwreck play --text` in another process, which is killed again and again."""

import os
import re
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from subprocess import PIPE, STDOUT, Popen
from tempfile import TemporaryDirectory

from shipwreck.files.writing import backup_of
from shipwreck.play.match import Match
from shipwreck.rules.events import Seat

from .findings import Findings
from .games import random_answer, random_game

_PROMPT = re.compile(rb"(?:^|\n|\[3J|'\. )(?:(?P<seat>\w+)> |For (?P<called>\w+) only[^\n]*'\. )\Z")
_USUAL_ANSWER, _LONGEST_WRITE = 0.02, 5


class Terminal:
    def __init__(self, process: Popen[bytes]) -> None:
        assert process.stdin
        assert process.stdout
        self.process, self._keys, self._screen = process, process.stdin, process.stdout

    def type(self, line: str) -> None:
        self._keys.write(f"{line}\n".encode())

    def prompt(self) -> Seat | None:
        """Waits for a prompt, and returns the seat that is asked. None if the program has ended."""
        printed = b""
        while more := self._screen.read(1 << 16):
            if found := _PROMPT.search(printed := printed + more):
                if found["seat"]:
                    return found["seat"].decode()
                self.type(found["called"].decode())
        assert self.process.wait() == 0, printed.decode()[-1000:]
        return None

    def kill(self) -> bool:
        """Kills the process. Returns whether it had printed more, which acknowledges the last answer."""
        self.process.kill()
        self.process.wait()
        return bool(self._screen.read())


@contextmanager
def _playing(save: Path) -> Iterator[Terminal]:
    command = [sys.executable, "-u", "-X", "utf8", "-m", "shipwreck", "play", str(save), "--text"]
    with Popen(command, bufsize=0, stdin=PIPE, stdout=PIPE, stderr=STDOUT) as process:
        try:
            yield Terminal(process)
        finally:
            process.kill()


def _temporaries(save: Path) -> list[str]:
    return [name for name in os.listdir(save.parent) if name.endswith(".tmp")]  # noqa: PTH208


def _wait_for_a_write(save: Path, before: bytes) -> None:
    """Waits until the save's temporary file appears, or the write is over, or time runs out."""
    end = time.monotonic() + _LONGEST_WRITE
    while not _temporaries(save) and save.stat().st_size == len(before) and time.monotonic() < end:
        pass


def _play_and_kill(save: Path, dice: Random, found: Findings) -> None:
    """Answers in another process, kills it, and checks the save against a copy of the game played here."""
    expected = save.parent / "copy" / save.name
    expected.parent.mkdir(exist_ok=True)
    copy, usual = Match.open(Path(shutil.copyfile(save, expected))), _USUAL_ANSWER
    with _playing(save) as terminal:
        seat = terminal.prompt()
        for left in reversed(range(dice.randint(2, 6))):
            assert seat
            before, text = save.read_bytes(), random_answer(copy.game, seat, dice).replace("\n", "; ")
            copy.answer(seat, text)
            # An old temporary file would pass for proof of a kill in mid-write.
            last = (copy.over or not left) and not _temporaries(save)
            terminal.type(text)
            if last:
                break
            began = time.monotonic()
            seat, usual = terminal.prompt(), time.monotonic() - began
            assert save.read_bytes() == expected.read_bytes(), "An acknowledged answer is not in the file."
            assert not _temporaries(save), "What an earlier kill left behind has not been cleared away."
            found.counts["answers acknowledged"] += 1
            if copy.over:
                return
        if dice.random() < 0.3:
            _wait_for_a_write(save, before)
        else:
            time.sleep(dice.uniform(0, 1.5 * usual))
        if terminal.process.poll() is not None:
            return
        acknowledged = terminal.kill()
    kept = save.read_bytes()
    assert kept == expected.read_bytes() or (kept == before and not acknowledged), (
        "An acknowledged answer was lost."
    )
    for path in filter(Path.exists, (save, backup_of(save))):
        assert Match.open(path).game.seed == copy.game.seed
    moment = (
        "in mid-write" if _temporaries(save) else "before the write" if kept == before else "after the write"
    )
    found.counts.update(("kills", f"killed {moment}"))
    found.counts["answers acknowledged"] += acknowledged


def kill_players(kind: str, kills: int, first_seed: int = 0) -> Findings:
    """Kills `kills` players. Each takes up the save that the last one left, until the game is over."""
    found, seed = Findings(), first_seed
    while found.counts["kills"] < kills and not found.failures:
        with TemporaryDirectory() as folder, found.trying(f"The {kind} with seed {seed}"):
            save, dice = Path(folder) / "game.json", Random(seed)
            Match.at(save, random_game(kind, seed)).create()
            while found.counts["kills"] < kills and not Match.open(save).game.over:
                _play_and_kill(save, dice, found)
        seed += 1
    return found
