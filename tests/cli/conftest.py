import json
import shlex
import shutil
from pathlib import Path
from typing import NamedTuple

import pytest

from shipwreck.cli import main

DATA = Path(__file__).parent.parent / "data"


class Ran(NamedTuple):
    status: int
    out: str
    err: str


class Terminal:
    """Types commands in a folder that holds the sonar drill and its map."""

    def __init__(self, capsys):
        self._capsys = capsys

    def run(self, line):
        return Ran(main(shlex.split(line)), *self._capsys.readouterr())

    def text(self, line):
        ran = self.run(line)
        assert (ran.status, ran.err) == (0, "")
        return ran.out

    def json(self, line):
        return json.loads(self.text(f"{line} --json"))

    def answer(self, seat, text, save="game.json"):
        return self.text(f"answer {save} --as {seat} {shlex.quote(text)}")

    def first_choices(self, save="game.json", until=None):
        """Plays to the end, or to a kind of question, and gives all that was printed."""
        printed = ""
        while asking := self.json(f"show {save} --as umpire")["asking"]:
            if asking[0]["kind"] == until:
                return printed
            printed += self.answer(asking[0]["seat"], asking[0]["choices"][0], save)
        assert until is None
        return printed

    def refused(self, line):
        """The message for bad input, which must print no result and change no file."""
        before = _files()
        ran = self.run(line)
        assert (ran.status, ran.out) == (2, "")
        assert "Traceback" not in ran.err
        assert _files() == before
        return ran.err

    def edit(self, name, old, new):
        text = Path(name).read_text(encoding="utf-8")
        assert old in text
        Path(name).write_text(text.replace(old, new), encoding="utf-8")


def _files():
    return {
        path: path.read_bytes() for path in Path().rglob("*") if path.is_file() and path.suffix != ".lock"
    }


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    for name in ("sonar-drill.toml", "open-sea.tmx", "sea.png"):
        shutil.copy(DATA / name, tmp_path)
    monkeypatch.chdir(tmp_path)
    return Terminal(capsys)


@pytest.fixture
def drill(cli):
    """The same, with the drill begun in game.json."""
    cli.text("new sonar-drill.toml game.json --seed 1")
    return cli
