"""Writing on macOS and Windows, with their system calls stood in for."""

import os
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from shipwreck.files import writing


def test_macos_is_told_to_empty_the_drives_cache_even_if_the_drive_refuses(tmp_path, monkeypatch):
    asked = []

    def fcntl(descriptor, command):
        asked.append((command, os.fstat(descriptor).st_size))
        raise OSError

    monkeypatch.setattr(writing, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC=51))
    writing.write_atomically(tmp_path / "game.json", b"whole")
    assert asked[0] == (51, 5)
    assert (tmp_path / "game.json").read_bytes() == b"whole"


def test_a_file_that_excel_holds_is_kept_and_the_advice_is_to_close_it(tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Access is denied")

    (path := tmp_path / "results.csv").write_bytes(b"old")
    monkeypatch.setattr(Path, "replace", refuse)
    monkeypatch.setattr(writing.time, "sleep", lambda _: None)
    with pytest.raises(writing.WriteFailed, match="such as Excel, close it"):
        writing.write_atomically(path, b"new")
    assert [(file.name, file.read_bytes()) for file in tmp_path.glob("*.csv*")] == [("results.csv", b"old")]
